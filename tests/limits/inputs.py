"""Inputs of a given size, and the library's memory."""

import json

import quartermaster as qm
from quartermaster import _abi as abi
from quartermaster._library import lib


def heap_bytes(collect):
    stats = abi.qm_stats()
    lib.qm_get_stats(collect, stats)
    return stats.heap_bytes


def state(probes=4, **fields):
    mining = qm.UnitFlags.COMPLETED | qm.UnitFlags.ON_MINERALS
    units = [qm.Unit(0, "Nexus"), *(qm.Unit(1 + id, "Probe", mining) for id in range(probes))]
    return qm.State("Protoss", units, minerals=50, supply_used=8, supply_total=18, **fields)


def strategy(*entries, **keys):
    return {"Race": "Protoss", "OpeningBuildOrder": entries, **keys}


def strategy_file(strategies, **keys):
    """The strategies are a list, or a dictionary by name."""
    named = strategies if isinstance(strategies, dict) else {f"Plan {i}": each for i, each in enumerate(strategies)}
    return json.dumps({"Strategies": named, **keys})


def batches(total, most):
    """Numbers that add up to a total."""
    return [min(most, total - done) for done in range(0, total, most)]
