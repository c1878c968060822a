"""Copies of a program in which one condition is changed."""

import ast

_COMPARISONS = {
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Lt: (ast.LtE, ast.GtE, ast.NotEq),
    ast.LtE: (ast.GtE, ast.Eq),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
}


def mutants(source):
    """Each mutant's description and code. The guard on `__main__` is left as it is."""
    tree = ast.parse(source)
    for statement in tree.body:
        if isinstance(statement, ast.If):
            continue
        for parent in list(ast.walk(statement)):
            for holder, key, node in _children(parent):
                for changed in _changes(node, _is_test(parent, node)):
                    holder[key] = ast.fix_missing_locations(ast.copy_location(changed, node))
                    code = compile(tree, "mutant", "exec")
                    holder[key] = node
                    yield f"line {node.lineno}: {ast.unparse(node)} -> {ast.unparse(changed)}", code


def _children(parent):
    """Each expression under a node, with the list or dictionary that holds it and its key there."""
    for field, value in ast.iter_fields(parent):
        if isinstance(value, ast.expr):
            yield vars(parent), field, value
        elif isinstance(value, list):
            yield from ((value, at, x) for at, x in enumerate(value) if isinstance(x, ast.expr))


def _is_test(parent, node):
    """Whether a node decides an `if`, a filter or a `require`, or is one side of `and` or `or`."""
    match parent:
        case ast.If(test=test) | ast.IfExp(test=test) | ast.comprehension(ifs=[test]):
            return node is test
        case ast.Call(func=ast.Name("require"), args=[test, _]):
            return node is test
    return isinstance(parent, ast.BoolOp)


def _changes(node, is_test):
    if is_test or isinstance(node, ast.Compare):
        yield from (ast.Constant(True), ast.Constant(False))
    match node:
        case ast.Compare(left, [operator], [right]):
            for other in _COMPARISONS[type(operator)]:
                yield ast.Compare(left, [other()], [right])
            if isinstance(right, ast.Constant) and type(right.value) is int:
                for number in (right.value - 1, right.value + 1):
                    yield ast.Compare(left, [operator], [ast.Constant(number)])
        case ast.BoolOp(operator, values):
            yield ast.BoolOp(ast.Or() if isinstance(operator, ast.And) else ast.And(), values)
        case ast.UnaryOp(ast.Not() | ast.USub(), ast.Name() | ast.Attribute() as operand):
            yield operand
        case ast.Name("all" | "any" as name):
            yield ast.Name("any" if name == "all" else "all", ast.Load())
