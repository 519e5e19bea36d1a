"""Joining modules into one script, and refusing those that would join into a wrong one."""

from pathlib import Path

import pytest
import tree_sitter_javascript
from tree_sitter import Language, Parser

from scoreboard.web.core import scripts
from scoreboard.web.core.minifying import with_short_names
from scoreboard.web.core.scripts import CannotJoin, joined

MAINS = sorted(Path(__file__).parents[3].glob("static/js/*/main.js"))


@pytest.fixture
def join(tmp_path):
    def join(main, language="en", **others):
        for name, code in {"main": main, **others}.items():
            path = tmp_path / f"{name}.js"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{code}\n", "utf-8")
        return joined(tmp_path / "main.js", language).decode()

    return join


@pytest.fixture
def refusal(join, tmp_path):
    def refusal(main, **others):
        with pytest.raises(CannotJoin) as raised:
            join(main, **others)
        return str(raised.value).replace(str(tmp_path.resolve()), "").replace("\\", "/")

    return refusal


def test_a_module_comes_once_after_its_imports_and_only_main_exports(join):
    script = join(
        'import { b } from "./b.js";\nimport {\n  a,\n  c,\n} from "./a.js";\nexport let d = b;',
        a="export const a = 1;\nexport async function c() {}",
        b='import { a } from "./a.js";\nexport const b = a;',
    )
    assert script == "const a=1;async function c(){}\nconst b=a;\nexport let d=b;"


def test_two_modules_may_have_the_same_file_name(join):
    script = join(
        'import { a } from "./rules/main.js";\nimport { b } from "./words/main.js";\na(b);',
        **{"rules/main": "export function a() {}", "words/main": "export const b = 2;"},
    )
    assert script == "function a(){}\nconst b=2;\na(b);"


@pytest.mark.parametrize(
    "declaration",
    [
        "function f() {}",
        "export async function f() {}",
        "function* f() {}",
        "class f {}",
        "let f;",
        "var f = 1;",
        "export const f = () => {};",
        "const [e, ...f] = list;",
        "const { e = 1, f } = thing;",
        "const { key: f } = thing;",
        "const {\n  e,\n  key: { f },\n} = thing;",
    ],
)
def test_two_modules_may_not_declare_the_same_name(refusal, declaration):
    main = 'import { a } from "./a.js";\nfunction f() {}'
    message = refusal(main, a=f"export const a = 1;\n{declaration}")
    assert message == "/a.js and /main.js both declare `f`"


def test_a_local_name_a_key_and_a_default_declare_nothing(join):
    other = "export function a() {\n  const f = 1;\n}\nconst { f: g, h = f } = thing;"
    assert join('import { a } from "./a.js";\nfunction f() {}', a=other)


@pytest.mark.parametrize(
    "line",
    [
        'import a from "./a.js";',
        'import a, { b } from "./a.js";',
        'import * as a from "./a.js";',
        'import { a as b } from "./a.js";',
        'import "./a.js";',
        "import { a } from './a.js';",
        'import { a } from "./a.js"',
        'import{a}from"./a.js";',
        'import { a } from "package";',
        'export { a } from "./a.js";',
        'export * from "./a.js";',
        "export { a };",
        "export default function a() {}",
        "  export const b = 1;",
    ],
)
def test_an_unknown_import_or_export_is_refused(refusal, line):
    message = refusal('import { b } from "./b.js";', a="export const a = 1;", b=line)
    assert message.startswith("/b.js: only `import")
    assert message.endswith(line)


def test_an_import_while_the_script_runs_is_left_alone(join):
    assert join("import(address);") == "import(address);"


def test_an_import_of_a_missing_file_is_refused(refusal):
    assert refusal('import { a } from "./a.js";') == "/main.js imports ./a.js, which does not exist"


def test_a_circle_of_imports_is_refused(refusal):
    to_a, to_b = 'import { a } from "./a.js";', 'import { b } from "./b.js";'
    assert refusal(to_a, a=to_b, b=to_a) == "Imports run in a circle: /a.js -> /b.js -> /a.js"


@pytest.mark.parametrize("module", ["a", "twin/views/a"])
def test_a_sentence_is_translated_also_on_a_line_of_its_own(join, module):
    calls = '_(\n  "No connection",\n);\nngettext(\n  "waits",\n  "wait",\n  count,\n);'
    script = join(f'import {{ a }} from "./{module}.js";', "nl", **{module: calls})
    assert '_("Geen verbinding"' in script
    assert 'ngettext("wacht","wachten"' in script


@pytest.mark.parametrize(
    "call",
    [
        "_(sentence)",
        "_('Undo')",
        "_(`Undo`)",
        '_("Un" + "do")',
        '_(over ? "Undo" : "Menu")',
        'ngettext("waits", many, count)',
    ],
)
def test_a_call_whose_sentence_cannot_be_found_is_refused(refusal, call):
    message = refusal('import { a } from "./a.js";', a=f"export const a = {call};")
    assert message.startswith("/a.js: a sentence must be one string in double quotes")


@pytest.mark.parametrize(
    ("code", "served"),
    [
        ("`${rows.map((row) => `${row} b`)} c`;", "`${rows.map((row)=>`${row} b`)} c`;"),
        ('`a // b ${f({ c: "}`" })} $ \\` {d}`;', '`a // b ${f({c:"}`"})} $ \\` {d}`;'),
        ("// a ` and a }\n`${/a b/.test(c)}\n  d`;", "`${/a b/.test(c)}\n  d`;"),
    ],
)
def test_a_template_string_keeps_its_text_while_its_code_is_minified(join, code, served):
    assert join(code) == served


def test_a_line_break_in_a_views_markup_becomes_one_space(join):
    view = {"twin/views/a": "export const a = `<p>\n    ${b}</p>`;"}
    assert "`<p> ${b}</p>`" in join('import { a } from "./twin/views/a.js";', **view)


def test_a_top_level_name_is_shortened_wherever_it_stands(join):
    other = "export const MOST_TAPS = [1];\nexport function sendSoon() {}"
    main = 'import { MOST_TAPS, sendSoon } from "./a.js";\nsendSoon(`${MOST_TAPS}`, ...MOST_TAPS);'
    assert join(main, a=other) == "const $a=[1];function $b(){}\n$b(`${$a}`,...$a);"


@pytest.mark.parametrize(
    "use",
    [
        *("f(a.sendSoon);", "f(a?.sendSoon);", "f({ sendSoon });", "f({ a, sendSoon: 1 });"),
        *("f(({ sendSoon = 1 }) => 2);", 'f("sendSoon" in a);', "f(`${g({ sendSoon })}`);"),
    ],
)
def test_a_name_that_may_also_be_a_propertys_is_not_shortened(join, use):
    assert join(f"function sendSoon() {{}}\n{use}").count("sendSoon") == 2


def test_what_the_script_exports_keeps_its_name(join):
    assert "sendSoon" in join("export async function sendSoon() {}")


def leaves(node):
    return [leaf for child in node.children for leaf in leaves(child)] or [node]


def kinds_that_differ(*versions):
    """What kinds of token were rewritten between two versions of a script."""
    parser = Parser(Language(tree_sitter_javascript.language()))
    long, short = (leaves(parser.parse(code.encode()).root_node) for code in versions)
    return {one.type for one, other in zip(long, short, strict=True) if one.text != other.text}


@pytest.mark.parametrize("main", MAINS, ids=lambda main: main.parent.name)
def test_in_our_scripts_only_variables_are_shortened(main):
    modules = scripts._with_imports(main)
    code = "\n".join(scripts.minified(path, exports=path == main) for path in modules)
    assert kinds_that_differ(code, scripts._in_english(main)) == {"identifier"}


@pytest.mark.parametrize("use", ["f({onTap(){}})", 'f("#board onTap")', "f(`<a onTap>`)"])
def test_a_method_or_a_text_that_was_shortened_would_be_noticed(use):
    code = f"function onTap(){{}}{use}"
    assert kinds_that_differ(code, with_short_names(code, {"onTap"})) > {"identifier"}
