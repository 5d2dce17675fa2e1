import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.bootstrap.*;
import io.netty.buffer.*;
import io.netty.channel.*;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.*;
import io.netty.handler.codec.http.*;
import java.util.*;
import java.util.concurrent.*;

public class Main {
    static class Server extends SimpleChannelInboundHandler<FullHttpRequest> {
        protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
            var uri = new QueryStringDecoder(request.uri());
            String body = switch (uri.path()) {
                case "/hello" -> "Hello, " + uri.parameters().get("name").get(0);
                case "/reverse" -> new StringBuilder(request.content().toString(UTF_8)).reverse().toString();
                case "/lines" -> "a line of the report\n".repeat(400);
                default -> "";
            };
            var response = new DefaultFullHttpResponse(HttpVersion.HTTP_1_1,
                    body.isEmpty() ? HttpResponseStatus.NOT_FOUND : HttpResponseStatus.OK,
                    ByteBufUtil.writeUtf8(context.alloc(), body));
            HttpUtil.setContentLength(response, response.content().readableBytes());
            context.writeAndFlush(response);
        }
    }

    static class Client extends SimpleChannelInboundHandler<FullHttpResponse> {
        static final String[] PATHS = {"/hello?name=Zo%C3%AB+", "/reverse?n=", "/lines?n=", "/missing?n="};
        final CompletableFuture<String> done = new CompletableFuture<>();
        final StringBuilder log = new StringBuilder();
        final int requests;
        int sent, hash;

        Client(int requests) {
            this.requests = requests;
        }

        public void channelActive(ChannelHandlerContext context) {
            send(context);
        }
        public void exceptionCaught(ChannelHandlerContext context, Throwable e) {
            done.completeExceptionally(e);
        }

        void send(ChannelHandlerContext context) {
            boolean post = sent % 4 == 1;
            var request = new DefaultFullHttpRequest(HttpVersion.HTTP_1_1,
                    post ? HttpMethod.POST : HttpMethod.GET, PATHS[sent % 4] + sent,
                    Unpooled.copiedBuffer(post ? "message number " + sent : "", UTF_8));
            request.headers().set(HttpHeaderNames.HOST, "127.0.0.1");
            if (sent % 8 == 2)
                request.headers().set(HttpHeaderNames.ACCEPT_ENCODING, "gzip");
            HttpUtil.setContentLength(request, request.content().readableBytes());
            sent++;
            context.writeAndFlush(request);
        }

        protected void channelRead0(ChannelHandlerContext context, FullHttpResponse response) {
            String body = response.content().toString(UTF_8);
            hash = hash * 31 + body.hashCode() + response.status().code();
            if (sent <= 5)
                log.append(response.status() + " " + body.length() + " " + body.lines().findFirst().orElse("")
                           + "\n");
            if (sent < requests)
                send(context);
            else
                done.complete(log + "" + sent + " responses, hash " + hash);
        }
    }

    public static void main(String[] args) throws Exception {
        var group = new NioEventLoopGroup(2);
        try {
            Channel server =
                    new ServerBootstrap()
                            .group(group)
                            .channel(NioServerSocketChannel.class)
                            .childHandler(new ChannelInitializer<>() {
                                protected void initChannel(Channel c) {
                                    c.pipeline().addLast(new HttpServerCodec(), new HttpContentCompressor(),
                                            new HttpObjectAggregator(1 << 20), new Server());
                                }
                            })
                            .bind("127.0.0.1", 0)
                            .sync()
                            .channel();
            var clients = new ArrayList<Client>();
            for (int i = 0; i < Integer.parseInt(args[0]); i++) {
                var client = new Client(Integer.parseInt(args[1]) + i);
                clients.add(client);
                new Bootstrap()
                        .group(group)
                        .channel(NioSocketChannel.class)
                        .handler(new ChannelInitializer<>() {
                            protected void initChannel(Channel c) {
                                c.pipeline().addLast(new HttpClientCodec(), new HttpContentDecompressor(),
                                        new HttpObjectAggregator(1 << 20), client);
                            }
                        })
                        .connect(server.localAddress())
                        .sync();
            }
            for (Client client : clients)
                System.out.println(client.done.get());
        } finally {
            group.shutdownGracefully(0, 5, TimeUnit.SECONDS).sync();
        }
    }
}
