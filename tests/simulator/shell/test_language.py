"""Scripts give what bash and BusyBox give."""

import shlex

import pytest

from simulator.shell.language.compiler import compile_script

SCRIPTS = {
    "quotes": (r"""echo a  "b  c" 'd$e' \$f a\ b""", "a b  c d$e $f a b\n"),
    "defaults": ('x=1; echo "${x}y" ${y:-z} ${y:+q} ${#x} ${y:=2} $y', "1y z 1 2 2\n"),
    "trimming": ("x=a/b/c.d.e; echo ${x##*/} ${x#*/} ${x%.*} ${x%%.*}", "c.d.e b/c.d.e a/b/c.d a/b/c\n"),
    "replacing": (r"x=a/b/c; echo ${x//\//_} ${x:2:1} ${x: -1} ${x^^}", "a_b_c b c A/B/C\n"),
    "substitution": ('echo $(seq 2) "$(seq 2)" `echo c` $(echo $(echo ")"))', "1 2 1\n2 c )\n"),
    "words expand from the left": ('i=0; false; echo "$? $i $((i++)) $(echo $i) $i"', "1 0 0 1 1\n"),
    "arithmetic": ("echo $((2**10)) $((-7/2)) $((-7%3)) $((1<2?3:4)) $((0x10+010))", "1024 -3 -1 3 24\n"),
    "splitting": ('x="a::b:"; IFS=:; for i in $x; do echo "[$i]"; done', "[a]\n[]\n[b]\n"),
    "arguments": ('set -- "a b" c; for i in "$@"; do echo $i; done; shift; echo $# $1', "a b\nc\n1 c\n"),
    "globs": ("touch a.y b.y .c.y; echo *.y '*.y' z*", "a.y b.y *.y z*\n"),
    "braces": ("echo {a,b}{1..2} {08..10}", "a1 a2 b1 b2 08 09 10\n"),
    "JSONPath stays as typed": ("echo jsonpath={.items[*].name}", "jsonpath={.items[*].name}\n"),
    "arrays": ("a=(x y); a+=(z); a[1]=Y; echo ${a[@]} ${#a[@]} ${a[-1]}", "x Y z 3 z\n"),
    "lists": ("true && echo a || echo b; false && echo c || echo d; ! true; echo $?", "a\nd\n1\n"),
    "a long pipeline in a list": ("echo a | cat | cat && echo b | cat | grep c || echo d", "a\nd\n"),
    "if": ("if false; then echo a; elif [ 2 -gt 1 ]; then echo b; else echo c; fi", "b\n"),
    "loops": ("for ((i=0;i<3;i++)); do until false; do echo $i; continue 2; done; done", "0\n1\n2\n"),
    "case": ("case abc in a|b) echo 1;; a*) echo 2;; *) echo 3;; esac", "2\n"),
    "functions": ('f() { local a=$1; echo "$a $#"; return 3; }; f x y; echo $? $a', "x 2\n3\n"),
    "bare local": ("x=1; f() { local x; echo ${x-unset}; x=2; local x; echo $x; }; f", "unset\n2\n"),
    "escaped separators": (r"""read a b <<< 'x\ y z\ '; echo "$a|$b".""", "x y|z .\n"),
    "getopts": ("set -- -ab1 -b 2 -z c; while getopts :ab: o; do echo $o$OPTARG; done", "a\nb1\nb2\n?z\n"),
    "mapfile": ("mapfile -t a < <(seq 3); echo ${#a[@]} ${a[2]}", "3 3\n"),
    "pipe status": ("false | true; echo ${PIPESTATUS[@]}; echo ${PIPESTATUS[@]}", "1 0\n0\n"),
    "umask": ("(umask 077; echo > a; mkdir b; umask); touch c; stat -c %a a b c", "0077\n600\n700\n644\n"),
    "subshells": ("x=1; (x=2; cd /; exit 3); echo $? $x $PWD", "3 1 /home/learner\n"),
    "double brackets": ("[[ ab12 == a* && ab12 =~ ([0-9]+)$ ]] && echo ${BASH_REMATCH[1]}", "12\n"),
    "pipes stream": ("yes | head -2", "y\ny\n"),
    "files": ("echo a > f; echo b >> f; while read x; do echo $x$x; done < f", "aa\nbb\n"),
    "a link to a stream": ("ln -s /dev/stdout log; echo a >> log", "a\n"),
    "descriptors": ("exec 3> f; echo a >&3; { echo b >&2; } 2>&1; cat f", "b\na\n"),
    "heredoc before a pipe": ("cat <<EOF | tr a-z A-Z\nn: $((1+2)) \\$y\nEOF\necho b", "N: 3 $Y\nb\n"),
    "quoted heredoc": ("cat <<-'EOF'\n\t$a `b`\n\tEOF", "$a `b`\n"),
    "here-string": ('IFS=: read a b <<< "1:2:3"; echo $b', "2:3\n"),
    "process substitution": ("source <(echo x=5); cat <(echo $x) <(echo b)", "5\nb\n"),
    "errexit spares conditions": ("(set -e; false || echo a; ! true; echo b; false; echo c); :", "a\nb\n"),
    "pipefail": ("false | true; echo $?; set -o pipefail; false | true; echo $?", "0\n1\n"),
    "exit trap": ("(trap 'echo bye' EXIT; echo hi; exit 4); echo $?", "hi\nbye\n4\n"),
    "environment": ("export A=1; C=3; B=2 sh -c 'echo $A $B $C $1' x y; echo $B.", "1 2 y\n.\n"),
    "export before a value": ("export A B; A=1; unset B; B=2; sh -c 'echo $A$B'", "1\n"),
    "script file": ("printf '#!/bin/sh\\necho $0 $1' > s; chmod +x s; ./s a", "./s a\n"),
    "alias": ("alias echo='echo x' e=echo\ne a", "x a\n"),
    "jobs": ("(sleep 2; exit 3) & wait $!; echo $?; sleep 9 & kill %1; wait $!; echo $?", "3\n143\n"),
}  # fmt: skip


@pytest.mark.parametrize(("script", "stdout"), SCRIPTS.values(), ids=SCRIPTS)
def test_a_script_prints_what_bash_prints(harness, script, stdout):
    assert harness.run(script) == (0, stdout, "")
    assert harness.notes == []


@pytest.mark.parametrize(
    ("shell", "script", "code", "stderr"),
    [
        ("bash", "nope", 127, "bash: line 1: nope: command not found"),
        ("bash", "echo a > /no/f", 1, "bash: line 1: /no/f: No such file or directory"),
        ("bash", "[ a -lt 1 ]", 2, "bash: line 1: [: a: integer expression expected"),
        ("enter debian sh", "nope", 127, "sh: 1: nope: not found"),
        ("enter debian sh", "echo ${x:1}", 2, "sh: 1: Bad substitution"),
        ("enter box sh", "bash", 127, "sh: bash: not found"),
        ("enter box sh", "cd nope", 2, "sh: cd: line 0: can't cd to nope: No such file or directory"),
        ("enter box sh", "if true; then :", 2, 'sh: syntax error: unexpected end of file (expecting "fi")'),
        ("enter box sh", "a=(1)", 2, 'sh: syntax error: unexpected "("'),
        ("enter box sh", "set -u; echo $x", 2, "sh: x: parameter not set"),
        ("enter box sh", "echo a > /config/f", 1, "sh: can't create /config/f: Read-only file system"),
        ("enter locked sh", "touch /tmp/f", 1, "touch: /tmp/f: Read-only file system"),
        ("enter unprivileged sh", "touch /etc/f", 1, "touch: /etc/f: Permission denied"),
        ("enter unprivileged sh", "whoami", 1, "whoami: unknown uid 1000"),
    ],
)
def test_each_shell_words_a_failure_in_its_own_way(harness, shell, script, code, stderr):
    assert harness.run(f"{shell} -c {shlex.quote(script)}") == (code, "", stderr + "\n")


def test_the_lines_before_a_syntax_error_still_run(harness):
    assert harness.run("echo a\necho b; fi") == (2, "a\n", "bash: syntax error near unexpected token `fi'\n")


@pytest.mark.parametrize(
    ("script", "token"),
    [
        ("if true; fi", "fi"),
        ("if true; then :; else :; elif true; then :; fi", "elif"),
        ("while true; done", "done"),
        ("for i in a; echo; do :; done", "echo"),
        ("case a in a) true && ;; esac", ";;"),
        ("f() echo a", "echo"),
    ],
)
def test_a_syntax_error_names_the_token_that_bash_names(harness, script, token):
    assert harness.run(script) == (2, "", f"bash: syntax error near unexpected token `{token}'\n")


def test_a_script_compiles_as_in_the_first_release_since_saved_shells_point_into_it():
    script = (
        "f() { a | b && ! c; } >o; if x; then (y) & elif z; then :; else w; fi; "
        "for i in 1; do case $i in 1) ;; *) v;; esac; done; until u; do t; done"
    )

    assert " ".join(type(it).__name__ for it in compile_script(script, "bash").instructions) == (
        "Define Redirect Fork Expand Run End Expand Run End Jump Expand Run Negate Leave End "
        "Expand Run Jump Fork Fork Expand Run Check End Check End Jump Expand Run Jump Expand Run Check Jump "
        "Expand Run Check Loop Next Case Match Succeed Jump Match Expand Run Check Jump Succeed Leave "
        "Repeat Leave Loop Expand Run Negate Next Expand Run Check Repeat Leave End"
    )


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("gzip a.tar", "not-simulated.program"),
        ("sort -R", "not-simulated.flag"),
        ("select x in a; do :; done", "not-simulated.syntax"),
        ("a=(1); unset 'a[0]'", "not-simulated.syntax"),
        ("a=(1); echo $((a[0]))", "not-simulated.syntax"),
        ("declare -A a=([k]=v)", "not-simulated.syntax"),
        ("jq -n now", "not-simulated.syntax"),
        ("sed N", "not-simulated.syntax"),
    ],
)
def test_what_is_valid_but_not_simulated_fails_with_a_note(harness, line, note):
    assert harness.run(line).exit_code != 0
    assert harness.notes == [note]
