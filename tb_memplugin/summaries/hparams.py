"""What an hparams summary says. It keeps everything in its metadata."""

from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import DecodeError

from .previews import Fields, Mismatch


def hparams(value: Any) -> Fields:
    from tensorboard.plugins.hparams import api_pb2, plugin_data_pb2

    try:
        data = plugin_data_pb2.HParamsPluginData.FromString(value.metadata.plugin_data.content)
    except DecodeError:
        raise Mismatch("its metadata cannot be decoded") from None
    if data.HasField("session_start_info"):
        values = sorted(data.session_start_info.hparams.items())
        return Fields("The hyperparameters of this run", [[name, _spelled(value)] for name, value in values])
    if data.HasField("session_end_info"):
        status = {number: name for name, number in api_pb2.Status.items()}.get(data.session_end_info.status, "unknown")
        return Fields("How this run ended", [["Status", status.removeprefix("STATUS_").lower()]])
    if data.HasField("experiment"):
        rows = [[info.name, f"hyperparameter{_domain(info)}"] for info in data.experiment.hparam_infos]
        rows += [[info.name.tag, "metric"] for info in data.experiment.metric_infos]
        return Fields("What the experiment varies and measures", rows)
    raise Mismatch("its metadata is empty")


def _domain(info: Any) -> str:
    if info.HasField("domain_interval"):
        return f", from {info.domain_interval.min_value} to {info.domain_interval.max_value}"
    return f", one of {', '.join(map(_spelled, info.domain_discrete.values))}" if info.domain_discrete.values else ""


def _spelled(value: Any) -> str:
    """Every number is stored as a double, also a count."""
    if value.HasField("number_value"):
        return str(value.number_value).removesuffix(".0")
    return str(MessageToDict(value))
