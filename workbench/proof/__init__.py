"""Steps, moves and the audit log; the rule that makes them evidence; the checker."""

from workbench.proof.log import AuditLog, Link, Move, Order, Step, Verdict, parts
from workbench.proof.rule import holds, weigh

__all__ = [
    "AuditLog",
    "Link",
    "Move",
    "Order",
    "Step",
    "Verdict",
    "holds",
    "parts",
    "weigh",
]
