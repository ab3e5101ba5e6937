"""Kubernetes' dialect of JSONPath (upstream: client-go/util/jsonpath)."""

from simulator.api.jsonpath.evaluation import JsonPath
from simulator.api.jsonpath.parsing import JsonPathError

__all__ = ["JsonPath", "JsonPathError"]
