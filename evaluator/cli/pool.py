"""`evaluator pool` adds documents to the passage pool, shows its size and clears it."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from evaluator.cli.console import json_line, notify, out, say
from evaluator.cli.options import Config, ListFormat
from evaluator.cli.tables import print_rows
from evaluator.errors import PermanentError
from evaluator.files.documents import read_corpus
from evaluator.model import Labels
from evaluator.pipeline.context import Context
from evaluator.pipeline.redaction import redact_record
from evaluator.pool import keeping, queries
from evaluator.pool.queries import Scope
from evaluator.settings import Settings, load_settings
from evaluator.store import Database, Transaction
from evaluator.text import counted

app = typer.Typer(no_args_is_help=True, add_completion=False)

Service = Annotated[str | None, typer.Option(help="The service.", show_default="the only one with traces")]
Environment = Annotated[
    str | None, typer.Option(help="Its environment.", show_default="the only one with traces, or `default`")
]
Tenant = Annotated[str | None, typer.Option(help="Only for this tenant.", show_default="all")]


@app.command()
def add(
    paths: Annotated[
        list[Path], typer.Argument(help="Folders of documents, documents or exports of chunks.")
    ],
    service: Service = None,
    environment: Environment = None,
    tenant: Tenant = None,
    config: Config = None,
) -> None:
    """Add a service's documents, in place of those that were added for it before."""
    settings = load_settings(config)
    if not settings.pool.enabled:
        raise PermanentError("The pool is turned off by EVALUATOR_POOL__ENABLED.")
    corpora = list(map(read_corpus, paths))
    for warning in (each for corpus in corpora for each in corpus.warnings):
        notify(warning)
    passages = keeping.passages_of([chunk for corpus in corpora for chunk in corpus.chunks], settings)
    with closing(Database(settings.database_url)) as db, db.transaction() as tx:
        scope = _scope(tx, settings, service, environment, tenant)
        replaced = keeping.add(tx, Context(settings, db), scope, passages)
    instead = f", in place of {replaced:,}" if replaced else ""
    say(f"Added {counted(len(passages), 'passage')} for {_named(scope)}{instead}.")


@app.command()
def show(
    form: Annotated[ListFormat, typer.Option("--format")] = ListFormat.table, config: Config = None
) -> None:
    """Count the passages of each service, environment and tenant."""
    with closing(Database(load_settings(config).database_url)) as db, db.transaction("read") as tx:
        sizes = queries.sizes(tx)
    if form == "jsonl":
        for size in sizes:
            print(json_line(size, sys.stdout))
    elif sizes:
        print_rows(out, [list(sizes[0]), *([str(cell) for cell in size.values()] for size in sizes)])
    else:
        say("The pool is empty. It fills as traces are judged, or with `evaluator pool add`.")


@app.command()
def clear(
    service: Service = None,
    environment: Environment = None,
    tenant: Tenant = None,
    added: Annotated[
        bool, typer.Option("--added", help="Remove what `pool add` added, instead of what traces retrieved.")
    ] = False,
    config: Config = None,
) -> None:
    """Remove a service's passages, for example after documents were withdrawn on purpose."""
    settings = load_settings(config)
    with closing(Database(settings.database_url)) as db, db.transaction() as tx:
        scope = _scope(tx, settings, service, environment, tenant)
        removed = (queries.delete_pool if added else queries.delete_learned)(tx, scope)
    say(f"Removed {counted(removed, 'passage')} of {_named(scope)}.")


def _scope(
    tx: Transaction, settings: Settings, service: str | None, environment: str | None, tenant: str | None
) -> Scope:
    given = Labels(service=service, environment=environment or "default", tenant=tenant)
    labels = redact_record(given, settings.redaction)
    named = Scope(labels.service or "", labels.environment, labels.tenant or "", added=True)
    known = queries.deployments(tx)
    fitting = [
        each
        for each in known
        if (service is None or each.service == named.service)
        and (environment is None or each.environment == named.environment)
    ]
    if len(fitting) == 1:
        return replace(named, service=fitting[0].service, environment=fitting[0].environment)
    hint = f" Traces came from {'; '.join(map(_named, known[:20]))}." if known else ""
    if fitting or service is None:
        raise PermanentError(f"Say which service is meant, with --service and --environment.{hint}")
    notify(f"No recent trace came from {_named(named)}. Passages count only where these names match.{hint}")
    return named


def _named(scope: Scope) -> str:
    tenant = f", tenant {scope.tenant}" if scope.tenant else ""
    return f"{scope.service or 'the unnamed service'} in environment {scope.environment}{tenant}"
