"""Says why a trace cannot be scored, and what would change that."""

from evaluator.model import Skip
from evaluator.model.span import CONTENT_IN_LOGS, LEFT_OUT
from evaluator.scoring.extract.conventions.genai import sends_content_as_logs
from evaluator.scoring.extract.steps import Step

_GENAI_FIX = "set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"

# By a prefix of the scope name or of an attribute. The first that matches applies.
_CONTENT_FIXES = (
    (
        "spring.ai.",
        "register an ObservationFilter that adds gen_ai.prompt and gen_ai.completion to the chat span, because "
        "spring.ai.chat.observations.log-prompt and log-completion write only to the log",
    ),
    ("openinference", "unset OPENINFERENCE_HIDE_INPUTS and OPENINFERENCE_HIDE_OUTPUTS"),
    ("haystack", "set HAYSTACK_CONTENT_TRACING_ENABLED=true"),
    ("langfuse.observation.metadata.haystack", "set HAYSTACK_CONTENT_TRACING_ENABLED=true"),
    ("traceloop", "set TRACELOOP_TRACE_CONTENT=true"),
    ("openlit", "pass capture_message_content=True to openlit.init"),
    ("pydantic-ai", "set include_content=True in Pydantic AI's InstrumentationSettings"),
    ("ai.", "turn on recordInputs and recordOutputs in the AI SDK's telemetry options"),
    ("langfuse-sdk", "unset LANGFUSE_OBSERVE_DECORATOR_IO_CAPTURE_ENABLED and check the client's mask"),
    ("mlflow", "set the spans' inputs and outputs, and check any span processor that masks them"),
)

JUDGE_CALL = Skip(
    "own_trace", "This is a call by the evaluator's judge, which a gateway traced. Nothing to fix."
)
NO_RETRIEVAL = Skip(
    "no_retrieval",
    "No span searches, no prompt holds passages, and no search tool was offered, so this does not look like a RAG "
    'request. If it is one, give the search a retriever span (in Langfuse, as_type="retriever"), '
    "or set mapping.contexts. Only a few such traces are kept, and the status counts them all.",
)
PLAIN_SEARCH = Skip(
    "no_retrieval",
    "A database is searched, but no span calls a model or holds a question or an answer, so this does not look like "
    "a RAG request. If it is one, trace the model call. Only a few such traces are kept, and the status counts "
    "them all.",
)
NO_QUESTION = Skip(
    "no_question",
    "No span holds the user's question. Record it as the root span's input, or set mapping.question.",
)
NO_ANSWER = Skip(
    "no_answer",
    "No answer follows the retrieval. Trace the model call, record the answer as the root span's output, "
    "or set mapping.response.",
)
NO_CHUNKS = Skip(
    "context_not_captured",
    "The chunks' text is neither in a retriever span nor recognisable in the prompt. "
    "Record it as the retriever's output, or set mapping.contexts.",
)
NO_HOSTED_HITS = Skip(
    "context_not_captured",
    "The provider searched, but its reply does not hold the hits. Request them with "
    'include=["file_search_call.results"].',
)


def request_failed(step: Step) -> Skip:
    return Skip(
        "request_failed",
        f"The request failed in span {step.span.name!r}, so there is no answer to judge. See that span's error.",
    )


def left_out(steps: list[Step]) -> str | None:
    for step in steps:
        if cause := step.span.attributes.get(LEFT_OUT):
            return f"An attribute of span {step.span.name[:100]!r} was left out: {cause}."
    return None


def missing_content(steps: list[Step]) -> Skip:
    spans = [step.span for step in steps]
    if any(CONTENT_IN_LOGS in span.attributes or sends_content_as_logs(span) for span in spans):
        return Skip(
            "content_in_log_events",
            "This instrumentation sends message content as log records (/v1/logs), which are not read. In the "
            f"app, use the opentelemetry-instrumentation-genai-* packages and {_GENAI_FIX}.",
        )
    names = {name for span in spans for name in (span.scope, *span.attributes)}
    fixes = (fix for prefix, fix in _CONTENT_FIXES if any(name.startswith(prefix) for name in names))
    return Skip("content_not_captured", f"The spans carry no text. In the app, {next(fixes, _GENAI_FIX)}.")
