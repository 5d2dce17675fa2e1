# The executable needs only glibc, and a /tmp for Tomcat.
FROM debian:12-slim
COPY target/notes /usr/local/bin/notes
ENV LANG=C.UTF-8 HOST=0.0.0.0
EXPOSE 8080
USER 65534
ENTRYPOINT ["notes"]
