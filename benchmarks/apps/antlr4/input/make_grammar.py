"""Writes Big.g4, a grammar with many rules that refer to each other."""

from pathlib import Path

COUNT = 60

rules = ["grammar Big;", "file : (" + " | ".join(f"decl{i}" for i in range(COUNT)) + ")* EOF ;"]
for i in range(COUNT):
    rules.append(
        f"decl{i} : 'begin{i}' name=ID ('with' opts+=expr{i} (',' opts+=expr{i})*)?"
        f" ('{{' (decl{(i * 7 + 1) % COUNT} | decl{(i * 7 + 2) % COUNT})* '}}')? 'end{i}' ;"
    )
    rules.append(
        f"expr{i} : expr{i} op=('*' | '/') expr{i} # Product{i}"
        f" | expr{i} op=('+' | '-') expr{i} # Sum{i}"
        f" | '(' expr{(i + 1) % COUNT} ')' # Group{i} | (ID | NUMBER | 'unit{i}') # Atom{i} ;"
    )
rules += ["ID : [a-z_] [a-z_0-9]* ;", "NUMBER : [0-9]+ ;", r"SPACE : [ \t\r\n]+ -> skip ;"]
Path("Big.g4").write_text("\n".join(rules) + "\n")
