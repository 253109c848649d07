"""Adds calls of the recorder to a program's syntax tree. Every line keeps its number.

    room[r][c] = heat       (<0> := room[r])[c] = heat; <look>(7, (), <0>)
    r, c = queue.pop()      r, c = <watch>(8, queue.pop)(); <look>(8, (3, 4), r, c)

So the recorder hears of each variable that is bound and each object that may have changed, and
reads nothing else. No program can spell the names in angle brackets.
"""

from __future__ import annotations

import ast
import builtins

# Methods that leave their object as it was. Any other may change it.
READERS = {
    *("copy", "count", "format", "index", "items", "join", "keys", "values"),
    *("read", "readline", "rstrip", "split", "strip", "write"),
}


class Scope:
    """A function, a class, or the module."""

    def __init__(self, name: str | None, is_class: bool = False) -> None:
        self.name = name
        self.is_class = is_class
        self.bound: set[str] = set()
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.yields = False

    def survey(self, node: ast.AST) -> Scope:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.Global):
                self.globals.update(child.names)
            elif isinstance(child, ast.Nonlocal):
                self.nonlocals.update(child.names)
            elif isinstance(child, ast.arg):
                self.bound.add(child.arg)
            elif isinstance(child, ast.Name):
                if isinstance(child.ctx, ast.Store):
                    self.bound.add(child.id)
            elif not isinstance(child, (ast.FunctionDef, ast.ClassDef, ast.Lambda)):
                self.yields |= isinstance(child, (ast.Yield, ast.YieldFrom))
                self.survey(child)
        return self


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def call(hook: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(load(f"<{hook}>"), list(arguments), [])


def statement(beside: ast.AST, hook: str, *arguments: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call(hook, *arguments)), beside)


class Rewriter(ast.NodeTransformer):
    def __init__(self, module: ast.Module) -> None:
        # The number of each variable, by its name and its function.
        self.variables: dict[tuple[str, str | None], int] = {}
        self.scopes = [Scope(None)]
        # A function of the program's own reports what it changes, and a built-in one changes nothing.
        defined = {node.name for node in ast.walk(module) if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
        self.unwatched = (defined | set(vars(builtins))) - {"setattr"}

    def variable(self, name: str) -> int:
        scope = self.scopes[-1]
        if name in scope.globals:
            scope = self.scopes[0]
        elif name in scope.nonlocals:
            owners = (it for it in reversed(self.scopes) if not it.is_class and name in it.bound - it.nonlocals)
            scope = next(owners, scope)
        return self.variables.setdefault((name, scope.name), len(self.variables))

    def look(self, node: ast.stmt, names: list[str], objects: list[str], hook: str = "look") -> list[ast.stmt]:
        if self.scopes[-1].is_class:
            # Its attributes are read once the class exists.
            names = []
        if not names and not objects:
            return []
        line, values = ast.Constant(node.lineno), [load(name) for name in names + objects]
        numbers = tuple(self.variable(name) for name in names)
        if len(names) == 1 and not objects:
            return [statement(node, "bind", line, ast.Constant(numbers[0]), *values)]
        return [statement(node, hook, line, ast.Constant(numbers), *values)]  # type: ignore[arg-type]

    def look_at_targets(self, node: ast.stmt, targets: list[ast.expr], hook: str = "look") -> list[ast.stmt]:
        """Makes the targets remember the objects that they store into."""
        names: list[str] = []
        objects: list[str] = []
        targets = targets[::-1]
        while targets:
            target = targets.pop()
            if isinstance(target, (ast.Tuple, ast.List)):
                targets += target.elts[::-1]
            elif isinstance(target, ast.Starred):
                targets.append(target.value)
            elif isinstance(target, (ast.Subscript, ast.Attribute)):
                objects.append(f"<{len(objects)}>")
                target.value = ast.NamedExpr(ast.Name(objects[-1], ast.Store()), target.value)
            elif isinstance(target, ast.Name) and isinstance(target.ctx, ast.Store):
                names.append(target.id)
        return self.look(node, names, objects, hook)

    def visit_Assign(self, node: ast.Assign | ast.Delete) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *self.look_at_targets(node, node.targets)]

    visit_Delete = visit_Assign

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *self.look_at_targets(node, [node.target] if node.value else [])]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *self.look_at_targets(node, [node.target], "look_inside")]

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        node.body[:0] = self.look_at_targets(node, [node.target])
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        self.generic_visit(node)
        number = ast.Constant(self.variable(node.target.id))
        return call("bind", ast.Constant(node.lineno), number, node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        callee = node.func
        if isinstance(callee, ast.Name) and callee.id in self.unwatched:
            return node
        if not (isinstance(callee, ast.Attribute) and callee.attr in READERS):
            node.func = call("watch", ast.Constant(node.lineno), callee)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> list[ast.stmt]:
        self.scopes.append(Scope(node.name, is_class=True).survey(node))
        self.generic_visit(node)
        self.scopes.pop()
        return [node, *self.look(node, [node.name], [])]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        outer = self.scopes[-1]
        scope = Scope(f"{outer.name}.{node.name}" if outer.is_class else node.name).survey(node)
        self.scopes.append(scope)
        self.generic_visit(node)
        parameters = [it.arg for it in ast.iter_child_nodes(node.args) if isinstance(it, ast.arg)]
        start = 0 if ast.get_docstring(node, clean=False) is None else 1
        body = self.look(node, parameters, []) + node.body[start:]
        self.scopes.pop()
        # The calls of a generator overlap, so its locals never end.
        if body and scope.bound and not scope.yields:
            enter, leave = (f'{{"{word}":"{scope.name}"}}\n'.encode() for word in ("enter", "leave"))
            guarded = ast.Try(body, [], [], [statement(node, "write", ast.Constant(leave))])
            body = [statement(node, "write", ast.Constant(enter)), ast.copy_location(guarded, node)]
        node.body[start:] = body
        return node
