"""The library's enumerations. Each member is also its own name, and a name will do for a member."""

from __future__ import annotations

import enum
import functools
from typing import TypeVar

from . import _abi as abi
from .errors import InputError

Member = TypeVar("Member", bound="Named")


class Named(str, enum.Enum):
    """An enumeration whose members are strings, each with its number in the C interface."""

    code: int

    def __new__(cls: type[Member], text: str, code: int = 0) -> Member:
        member = str.__new__(cls, text)
        member._value_ = text
        member.code = code
        return member

    def __str__(self) -> str:
        return str.__str__(self)

    @classmethod
    def _missing_(cls: type[Member], value: object) -> Member:
        for member in cls:
            if _fold(member) == _fold(value):
                return member
        raise InputError(f"unknown {cls.__name__} {value!r}: use {', '.join(cls)}")

    @classmethod
    def from_code(cls: type[Member], code: int) -> Member:
        """The member with a number of the C interface."""
        return _by_code(cls)[code]  # type: ignore[return-value]


def _fold(name: object) -> str:
    return "".join(filter(str.isalnum, str(name))).lower()


@functools.cache
def _by_code(kind: type[Named]) -> dict[int, Named]:
    return {member.code: member for member in kind}


class Race(Named):
    """A playable race."""

    PROTOSS = "Protoss", abi.QM_PROTOSS
    TERRAN = "Terran", abi.QM_TERRAN
    ZERG = "Zerg", abi.QM_ZERG


class Kind(Named):
    """Which of BWAPI's three kinds of type a MetaType is."""

    UNIT = "unit", abi.QM_KIND_UNIT
    TECH = "tech", abi.QM_KIND_TECH
    UPGRADE = "upgrade", abi.QM_KIND_UPGRADE


class Model(Named):
    """The economy that predictions assume."""

    REALISTIC = "realistic", abi.QM_MODEL_REALISTIC
    CLASSIC = "classic", abi.QM_MODEL_CLASSIC


class Objective(Named):
    """What a search tries for."""

    ECONOMY = "economy", abi.QM_OBJECTIVE_ECONOMY
    FASTEST = "fastest", abi.QM_OBJECTIVE_FASTEST
    ARMY = "army", abi.QM_OBJECTIVE_ARMY
    ARMY_AREA = "army_area", abi.QM_OBJECTIVE_ARMY_AREA


class Status(Named):
    """What is known of a plan."""

    FEASIBLE = "feasible", abi.QM_PLAN_FEASIBLE
    OPTIMAL = "optimal", abi.QM_PLAN_OPTIMAL
    INFEASIBLE = "infeasible", abi.QM_PLAN_INFEASIBLE


class Reason(Named):
    """Why something waits, or was repaired, retried or dropped."""

    NONE = "none", abi.QM_REASON_NONE
    BEHIND = "behind", abi.QM_REASON_BEHIND
    PREREQUISITE = "prerequisite", abi.QM_REASON_PREREQUISITE
    PRODUCER = "producer", abi.QM_REASON_PRODUCER
    LARVA = "larva", abi.QM_REASON_LARVA
    SUPPLY = "supply", abi.QM_REASON_SUPPLY
    MINERALS = "minerals", abi.QM_REASON_MINERALS
    GAS = "gas", abi.QM_REASON_GAS
    BUILDER = "builder", abi.QM_REASON_BUILDER
    GEYSER = "geyser", abi.QM_REASON_GEYSER
    UNPOWERED = "unpowered", abi.QM_REASON_UNPOWERED
    UNAVAILABLE = "unavailable", abi.QM_REASON_UNAVAILABLE
    SUPPLY_CAP = "supply_cap", abi.QM_REASON_SUPPLY_CAP
    FULL = "full", abi.QM_REASON_FULL
    NO_PARENT = "no_parent", abi.QM_REASON_NO_PARENT
    NO_SITE = "no_site", abi.QM_REASON_NO_SITE
    REFUSED = "refused", abi.QM_REASON_REFUSED
    UNCONFIRMED = "unconfirmed", abi.QM_REASON_UNCONFIRMED
    ALREADY_STARTED = "already_started", abi.QM_REASON_ALREADY_STARTED
    OTHER_RACE = "other_race", abi.QM_REASON_OTHER_RACE
    NO_INCOME = "no_income", abi.QM_REASON_NO_INCOME
    REPLACED = "replaced", abi.QM_REASON_REPLACED
    UNREACHABLE = "unreachable", abi.QM_REASON_UNREACHABLE
    NO_STATE = "no_state", abi.QM_REASON_NO_STATE


class Planning(Named):
    """Where a new build order comes from when a trigger fires."""

    SEARCH = "search", abi.QM_PLANNING_SEARCH
    ASK_FOR_GOAL = "ask_for_goal", abi.QM_PLANNING_ASK_FOR_GOAL
    ASK_FOR_PLAN = "ask_for_plan", abi.QM_PLANNING_ASK_FOR_PLAN
    OFF = "off", abi.QM_PLANNING_OFF


class Trigger(Named):
    """A reason to plan again."""

    QUEUE_EMPTY = "queue_empty", abi.QM_TRIGGER_QUEUE_EMPTY
    SUPPLY_DEADLOCK = "supply_deadlock", abi.QM_TRIGGER_SUPPLY_DEADLOCK
    CRITICAL_LOSS = "critical_loss", abi.QM_TRIGGER_CRITICAL_LOSS
    CLOAK = "cloak", abi.QM_TRIGGER_CLOAK


class OrderKind(Named):
    """What an order asks of the host."""

    TRAIN = "train", abi.QM_ORDER_TRAIN
    MORPH = "morph", abi.QM_ORDER_MORPH
    MERGE = "merge", abi.QM_ORDER_MERGE
    ADDON = "addon", abi.QM_ORDER_ADDON
    RESEARCH = "research", abi.QM_ORDER_RESEARCH
    UPGRADE = "upgrade", abi.QM_ORDER_UPGRADE
    BUILD = "build", abi.QM_ORDER_BUILD
    PREPARE = "prepare", abi.QM_ORDER_PREPARE
    RELEASE = "release", abi.QM_ORDER_RELEASE
    CANCEL = "cancel", abi.QM_ORDER_CANCEL
    RESUME = "resume", abi.QM_ORDER_RESUME
    GAS_WORKERS = "gas_workers", abi.QM_ORDER_GAS_WORKERS
    COMMAND = "command", abi.QM_ORDER_COMMAND


class EventKind(Named):
    """What the production manager noticed or decided."""

    TRIGGER = "trigger", abi.QM_EVENT_TRIGGER
    PLAN = "plan", abi.QM_EVENT_PLAN
    STARTED = "started", abi.QM_EVENT_STARTED
    RETRY = "retry", abi.QM_EVENT_RETRY
    REPAIRED = "repaired", abi.QM_EVENT_REPAIRED
    DROPPED = "dropped", abi.QM_EVENT_DROPPED
    RECORDING_FAILED = "recording_failed", abi.QM_EVENT_RECORDING_FAILED


class Happening(Named):
    """What an entry in an arena's history records."""

    STARTED = "started", abi.QM_HISTORY_STARTED
    FINISHED = "finished", abi.QM_HISTORY_FINISHED
    CANCELLED = "cancelled", abi.QM_HISTORY_CANCELLED
    DIED = "died", abi.QM_HISTORY_DIED


class RefusalReason(Named):
    """Why the host could not carry out an order."""

    REJECTED = "rejected", abi.QM_REFUSED_REJECTED
    NO_SITE = "no_site", abi.QM_REFUSED_NO_SITE
    NO_BUILDER = "no_builder", abi.QM_REFUSED_NO_BUILDER


class Traits(enum.Flag):
    """The properties of a unit type."""

    IS_BUILDING = abi.QM_IS_BUILDING
    IS_ADDON = abi.QM_IS_ADDON
    IS_WORKER = abi.QM_IS_WORKER
    IS_REFINERY = abi.QM_IS_REFINERY
    IS_DEPOT = abi.QM_IS_DEPOT
    IS_DETECTOR = abi.QM_IS_DETECTOR
    TWINS = abi.QM_TWINS
    NEEDS_POWER = abi.QM_NEEDS_POWER
    NEEDS_CREEP = abi.QM_NEEDS_CREEP
    CAN_CLOAK = abi.QM_CAN_CLOAK
    ALWAYS_CLOAKED = abi.QM_ALWAYS_CLOAKED
    SPAWNS_LARVAE = abi.QM_SPAWNS_LARVAE
    CAN_LIFT = abi.QM_CAN_LIFT


class UnitFlags(enum.Flag):
    """The conditions of a unit."""

    COMPLETED = abi.QM_UNIT_COMPLETED
    LIFTED = abi.QM_UNIT_LIFTED
    UNPOWERED = abi.QM_UNIT_UNPOWERED
    SCOUTING = abi.QM_UNIT_SCOUTING
    ON_MINERALS = abi.QM_UNIT_ON_MINERALS
    ON_GAS = abi.QM_UNIT_ON_GAS
    CONSTRUCTING = abi.QM_UNIT_CONSTRUCTING
    UNAVAILABLE = abi.QM_UNIT_UNAVAILABLE
