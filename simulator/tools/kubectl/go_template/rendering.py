"""Running a Go template over an object."""

from collections import ChainMap
from collections.abc import Iterator
from typing import Any

from simulator.api.go import plain, quote
from simulator.engine import Engine
from simulator.engine.budget import CHARACTERS_PER_STEP, charge_for_text, check_budget
from simulator.tools.kubectl.go_template.functions import FUNCTIONS
from simulator.tools.kubectl.go_template.parsing import Action, Pipeline, TemplateError, Term, parse

Scope = ChainMap[str, Any]


class GoTemplate:
    """Raises TemplateError. Ranges multiply work, so all of it is charged to `engine`."""

    def __init__(self, template: str, engine: Engine) -> None:
        self._nodes = parse(template)
        self._engine = engine

    def render(self, data: Any) -> str:
        texts = []
        for text in self._run(self._nodes, ChainMap({".": data, "$": data})):
            check_budget(self._engine, 1 + len(text) // CHARACTERS_PER_STEP)
            texts.append(text)
        return "".join(texts)

    def _run(self, nodes: list[str | Action], scope: Scope) -> Iterator[str]:
        check_budget(self._engine, 2 + len(scope.maps) // 2)
        for node in nodes:
            if isinstance(node, str):
                yield node
            elif node.keyword:
                yield from self._run_block(node, scope.new_child())
            else:
                value = self._evaluate(node.pipeline, scope)
                if not node.pipeline.variables:
                    yield "<no value>" if value is None else plain(value)

    def _run_block(self, action: Action, scope: Scope) -> Iterator[str]:
        if not (value := self._evaluate(action.pipeline, scope)):
            yield from self._run(action.otherwise, scope)
        elif action.keyword != "range":
            yield from self._run(
                action.body, scope.new_child({".": value}) if action.keyword == "with" else scope
            )
        elif isinstance(value, dict | list):
            for key, item in sorted(value.items()) if isinstance(value, dict) else enumerate(value):
                named = dict(zip(reversed(action.pipeline.variables), (item, key), strict=False))
                yield from self._run(action.body, scope.new_child({".": item, **named}))
        else:
            raise TemplateError(f"range can't iterate over {plain(value)}")

    def _evaluate(self, pipeline: Pipeline, scope: Scope) -> Any:
        piped: list[Any] = []
        for first, *rest in pipeline.commands:
            check_budget(self._engine, 1 + len(rest) // 4)
            arguments = [self._value(term, scope) for term in rest] + piped
            if first.sort == "function":
                piped = [self._call(first.value, arguments)]
            elif arguments:
                raise TemplateError("can't give argument to non-function")
            else:
                piped = [self._value(first, scope)]
        for name in pipeline.variables:
            holder = scope if pipeline.declares else next((it for it in scope.maps if name in it), scope)
            holder[name] = piped[0]
        return piped[0]

    def _call(self, name: str, arguments: list[Any]) -> Any:
        if name.startswith("print"):
            for argument in arguments:
                charge_for_text(self._engine, plain(argument))
        try:
            return FUNCTIONS[name](*arguments)
        except TypeError:
            raise TemplateError(f"wrong number of args for {name}") from None
        except ValueError as error:
            raise TemplateError(f"error calling {name}: {error}") from None

    def _value(self, term: Term, scope: Scope) -> Any:
        match term.sort:
            case "function":
                value = self._call(term.value, [])
            case "pipeline":
                value = self._evaluate(term.value, scope)
            case "variable" if term.value not in scope:
                raise TemplateError(f"undefined variable {quote(term.value)}")
            case _:
                value = scope[term.value] if term.sort == "variable" else term.value
        for field in term.fields:
            if not isinstance(value, dict | None):
                raise TemplateError(f"can't evaluate field {field} in type interface {{}}")
            value = value.get(field) if value else None
        return value
