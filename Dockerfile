# docs/guides/deploy.md describes how to run the image. The build arguments are:
#   PYTHON_IMAGE                 The base image.
#   BAKE_MODELS=true             Includes the local judge's models, already converted.
#   EVALUATOR_JUDGE__MODEL, EVALUATOR_JUDGE__RELEVANCE_MODEL, EVALUATOR_JUDGE__EMBEDDING_MODEL
#                                Other models to include and use, by hub name.
#   PIP_INDEX_URL, HF_ENDPOINT   Mirrors. Put no password in them, because the build cache keeps it.
ARG PYTHON_IMAGE=python:3.11-slim-bookworm
ARG BAKE_MODELS=false


FROM ${PYTHON_IMAGE} AS build
ARG PIP_INDEX_URL
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
# The dependencies come first, so that a change to the code does not install them again.
COPY pyproject.toml constraints.txt ./
RUN python -m venv /opt/evaluator \
 && python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > requirements.txt \
 && /opt/evaluator/bin/pip install --constraint constraints.txt --requirement requirements.txt
COPY README.md ./
COPY evaluator evaluator
RUN /opt/evaluator/bin/pip install --no-deps .


FROM ${PYTHON_IMAGE} AS runtime
COPY --from=build /opt/evaluator /opt/evaluator
COPY --chmod=644 deploy/healthcheck.py /opt/healthcheck.py
# OpenShift runs a container under any user id, with no home, but always in group 0.
RUN install -d -o 10001 -g 0 -m 0770 /data
# The database's default is moved and not set, so that a secret file or evaluator.toml can still name another.
ENV PATH=/opt/evaluator/bin:$PATH \
    XDG_DATA_HOME=/data \
    XDG_CACHE_HOME=/data/cache \
    EVALUATOR_HOST=0.0.0.0
# An evaluator.toml that is mounted here is read.
WORKDIR /etc/evaluator
USER 10001:0
EXPOSE 4317 4318
# The first start may download the models.
HEALTHCHECK --interval=15s --timeout=10s --start-period=15m CMD ["python", "/opt/healthcheck.py"]
ENTRYPOINT ["evaluator"]
CMD ["serve"]


FROM runtime AS download
ARG HF_ENDPOINT
ARG EVALUATOR_JUDGE__MODEL
ARG EVALUATOR_JUDGE__RELEVANCE_MODEL
ARG EVALUATOR_JUDGE__EMBEDDING_MODEL
# Scoring a record downloads the models, converts them, and fails the build if they do not work.
RUN echo '{"user_input": "When does the shop open?", "response": "It opens at nine.", "retrieved_contexts": ["The shop is open from nine to five."]}' > /tmp/record.jsonl \
 && evaluator score /tmp/record.jsonl --min faithfulness=0 \
 && rm -rf /data/cache/huggingface/xet \
 && chmod -R a+rX /data/cache


FROM runtime AS baked-true
ARG EVALUATOR_JUDGE__MODEL
ARG EVALUATOR_JUDGE__RELEVANCE_MODEL
ARG EVALUATOR_JUDGE__EMBEDDING_MODEL
# Outside /data, where a volume would hide them.
COPY --from=download --chown=0:0 /data/cache /opt/models
ENV XDG_CACHE_HOME=/opt/models \
    HF_HUB_OFFLINE=1 \
    EVALUATOR_JUDGE__MODEL=$EVALUATOR_JUDGE__MODEL \
    EVALUATOR_JUDGE__RELEVANCE_MODEL=$EVALUATOR_JUDGE__RELEVANCE_MODEL \
    EVALUATOR_JUDGE__EMBEDDING_MODEL=$EVALUATOR_JUDGE__EMBEDDING_MODEL


FROM runtime AS baked-false


FROM baked-${BAKE_MODELS}
