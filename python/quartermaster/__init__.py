"""A production manager and build-order planner for StarCraft: Brood War bots.

`plan` finds a build order, `simulate` times one, and `play` tries one in a headless game. A bot gives
its ProductionManager a State each frame. Time is in frames, and supply in BWAPI's doubled units.
"""

from ._abi import QM_VERSION
from .arena import Arena, Game, HistoryEntry, play
from .enums import (
    EventKind,
    Happening,
    Kind,
    Model,
    Objective,
    OrderKind,
    Planning,
    Race,
    Reason,
    RefusalReason,
    Status,
    Traits,
    Trigger,
    UnitFlags,
)
from .errors import (
    ClosedError,
    FileError,
    ForkError,
    InputError,
    LibraryError,
    QuartermasterError,
    StateError,
    StuckError,
)
from .gametime import clock, frames
from .goals import GoalItem, Limits
from .manager import ManagerStatus, ProductionManager, Replay, Update, replay
from .metatype import MetaType, Recipe
from .orders import Event, Order
from .planning import Outcome, Plan, Planner, Request, plan, plan_many
from .queue import BuildOrderQueue, Item
from .state import Base, Enemy, State, Unit
from .strategies import Report, Strategies, Strategy, UnknownStrategyError
from .timeline import Chart, Step, Timeline, build_order, compare, simulate

__version__ = QM_VERSION

__all__ = [
    "Arena",
    "Base",
    "BuildOrderQueue",
    "Chart",
    "ClosedError",
    "Enemy",
    "Event",
    "EventKind",
    "FileError",
    "ForkError",
    "Game",
    "GoalItem",
    "Happening",
    "HistoryEntry",
    "InputError",
    "Item",
    "Kind",
    "LibraryError",
    "Limits",
    "ManagerStatus",
    "MetaType",
    "Model",
    "Objective",
    "Order",
    "OrderKind",
    "Outcome",
    "Plan",
    "Planner",
    "Planning",
    "ProductionManager",
    "QuartermasterError",
    "Race",
    "Reason",
    "Recipe",
    "RefusalReason",
    "Replay",
    "Report",
    "Request",
    "State",
    "StateError",
    "Status",
    "Step",
    "Strategies",
    "Strategy",
    "StuckError",
    "Timeline",
    "Traits",
    "Trigger",
    "Unit",
    "UnitFlags",
    "UnknownStrategyError",
    "Update",
    "build_order",
    "clock",
    "compare",
    "frames",
    "plan",
    "plan_many",
    "play",
    "replay",
    "simulate",
]
