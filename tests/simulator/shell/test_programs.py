"""The standard programs give what the real ones give."""

import pytest

PODS = "NAME READY AGE\nweb 1/1 10\ndb 0/1 9\nweb-2 1/1 100\n"
ITEMS = '{"items": [{"name": "a", "labels": {"x": 1}}, {"name": "b"}]}'
LINES = {
    "printf '%s-%3d|%-2s|%.1f\\n' a 3 b 1.25 c": "a-  3|b |1.2\nc-  0|  |0.0\n",
    "echo -n a; echo -e 'b\\tc'": "ab\tc\n",
    "head -n 1 pods; tail -1 pods; tail -n +4 pods": "NAME READY AGE\nweb-2 1/1 100\nweb-2 1/1 100\n",
    "wc pods; wc -l < pods": " 4 12 49 pods\n4\n",
    "grep -c web pods; grep -n -A1 ^db pods": "2\n3:db 0/1 9\n4-web-2 1/1 100\n",
    "grep -oE '[0-9]+$' pods | xargs": "10 9 100\n",
    "echo a a ab a | grep -ow a; echo a a | grep -ow ^a": "a\na\na\na\n",
    "grep -v 'web\\|NAME' pods": "db 0/1 9\n",
    "seq 9 | grep -C1 -e 2 -e 8": "1\n2\n3\n--\n7\n8\n9\n",
    "sed -n '2,/db/s/ .*//p;$=' pods": "web\ndb\n4\n",
    "sed -i -E '1d;s|(.)/(.)|\\2 of \\1|;/db/q' pods; cat pods": "web 1 of 1 10\ndb 1 of 0 9\n",
    "awk 'NR > 1 && $3 >= 10 {print $1; sum += $NF} END {print sum / 4}' pods": "web\nweb-2\n27.5\n",
    "awk -F/ '/^web/ {seen[$2]++} END {for (key in seen) n++; printf \"%d\\n\", n}' pods": "2\n",
    "sort -k3 -nr pods | cut -d' ' -f1,3 | head -2": "web-2 100\nweb 10\n",
    "cut -d' ' -f2 pods | sort | uniq -c": "      1 0/1\n      2 1/1\n      1 READY\n",
    "echo 'a  b' | tr -s ' ' | tr '[:lower:]' '[:upper:]' | rev | tee f; cat f": "B A\nB A\n",
    "seq 2 | xargs -I{} echo '<{}>'; seq -s, 5 -2 1": "<1>\n<2>\n5,3,1\n",
    "echo -n admin | base64; echo YWRtaW4= | base64 -d": "YWRtaW4=\nadmin",
    "echo a | md5sum": "60b725f10c9c85c70d97880dfe8191b3  -\n",
    "expr 3 + 2 '*' 2; basename /a/b.c .c; dirname /a/b": "7\nb\n/a\n",
    "seq 3 > a; seq 2 4 | diff a - | cat": "1d0\n< 1\n3a3\n> 4\n",
    "mkdir -p d/e; cp pods d/e; mv d z; ln -s z/e l; ls l; find z -type f": "pods\nz/e/pods\n",
    "ln -s pods l; mv l m; readlink m; chmod +x pods; mv pods items; stat -c %a items": "pods\n755\n",
    "printf 'a\\nb' | sed '$d'; printf 'a\\nb' | sed 1d": "a\nb",
    "grep -cvf /dev/null pods": "4\n",
    "jq -nr '[\"a\\tb\", (1 | ltrimstr(\"a\"))] | @tsv'": "a\\tb\t1\n",
    "mkdir d; touch d/a; ln -s d l; find l l/; rm -r l/ 2>&-; ls -d d l": "l\nl/\nl/a\nd\nl\n",
    "mkdir d; touch d/a; rm -r d pods; ls": "items\n",
    "chmod 600 pods; chmod g+r pods; ls -l pods": "-rw-r----- 1 learner learner 49 Jan  5 09:00 pods\n",
    "dd if=/dev/zero of=big bs=1M count=100 status=none; stat -c %s big; du -h big": "104857600\n100M\tbig\n",
    "sleep 1m 30; date; date +%F": "Mon Jan  5 09:01:30 UTC 2026\n2026-01-05\n",
    "timeout 5 sleep 60; echo $? $SECONDS": "124 5\n",
    "timeout 3 watch -t echo a | cat": "a\na\n",
    "enter unprivileged id; enter box hostname": "uid=1000 gid=3000 groups=2000,3000\nbox\n",
    "which sh; [ -x /bin/sh ] && echo yes": "/usr/bin/sh\nyes\n",
    "head -2 pods | column -t; seq 3 | paste -sd,": "NAME  READY  AGE\nweb   1/1    10\n1,2,3\n",
    "echo '${A} $B $C.' | A=1 B=2 envsubst": "1 2 .\n",
    "echo '[1, 2]' | jq 'all(.[]; . > 0), any(.[]; . > 2)'": "true\nfalse\n",
    "jq -nc '(\"ab\" | split(\"\")), (\"\" | split(\",\"))'": '["a","b"]\n[]\n',
    "jq -nc '1 as $a | (2 as $a | $a), $a, reduce (1, 2) as $n (0; . + $n)'": "2\n1\n3\n",
    "jq -c '[.. | numbers], [leaf_paths][0], (.x //= 2).x' items": '[1]\n["items",0,"name"]\n2\n',
    "echo aXx | jq -Rr 'gsub(\"x\"; \"-\"; \"i\"), try .[] catch \"no\"'": "a--\nno\n",
    "mkdir d e; echo é > d/é; tar czf a d; tar xvf a -C e; cat e/d/é": "d/\nd/é\né\n",
    "seq 3 > a; seq 2 4 > b; comm a b; cmp a b || :": "1\n\t\t2\n\t\t3\n\t4\na b differ: byte 1, line 1\n",
    "printf %32s | od -c | tail -2; echo a | od -c": "*\n0000040\n0000000   a  \\n\n0000002\n",
    "jq -c '1 as $n | {$n}, del(.. | .labels?)' items": '{"n":1}\n{"items":[{"name":"a"},{"name":"b"}]}\n',
    "jq -r '.items[].name' items": "a\nb\n",
    "jq '.items[] | select(.name == \"a\") | .labels | keys' items": '[\n  "x"\n]\n',
    "jq -c '.items | map({name, x: (.labels.x // 0)}) | del(.[0])' items": '[{"name":"b","x":0}]\n',
}  # fmt: skip


@pytest.mark.parametrize(("line", "stdout"), LINES.items(), ids=list(LINES))
def test_a_program_prints_what_the_real_one_prints(harness, line, stdout):
    harness.terminal.files.write("pods", PODS)
    harness.terminal.files.write("items", ITEMS)

    assert harness.run(line) == (0, stdout, "")


@pytest.mark.parametrize(
    ("line", "code", "stderr"),
    [
        ("cat nope", 1, "cat: nope: No such file or directory"),
        ("enter box cat nope", 1, "cat: can't open 'nope': No such file or directory"),
        ("ls nope", 2, "ls: cannot access 'nope': No such file or directory"),
        ("enter box ls nope", 1, "ls: nope: No such file or directory"),
        ("enter box rm /config", 1, "rm: '/config' is a directory"),
        ("mkdir /x", 1, "mkdir: cannot create directory '/x': Permission denied"),
        ("expr 1 / 0", 2, "expr: division by zero"),
        ("head -j", 1, "head: invalid option -- 'j'\nTry 'head --help' for more information."),
    ],
)
def test_a_program_fails_in_the_words_of_its_flavour(harness, line, code, stderr):
    assert harness.run(line) == (code, "", stderr + "\n")


def test_a_change_to_an_images_file_stays_in_its_container(harness):
    harness.run("enter one rm /etc/motd")

    assert harness.run("enter one ls /etc; enter two cat /etc/motd").stdout == "group\npasswd\nhello\n"
