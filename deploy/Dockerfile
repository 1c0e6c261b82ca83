# From the repository's root: docker build -f deploy/Dockerfile -t glyphspot .
# The image's Python backend must embed Python 3.12, as those up to 26.11 do.
ARG TRITON_IMAGE=nvcr.io/nvidia/tritonserver:26.11-py3
FROM ${TRITON_IMAGE}

COPY . /tmp/glyphspot
# The `glyphspot` command gets its own Python, and the TensorRT version of the image, which will load the plans.
RUN python3 -m pip install --no-cache-dir --target /tmp/rattler py-rattler \
 && PYTHONPATH=/tmp/rattler python3 -P /tmp/glyphspot/src/glyphspot/serving/install_python.py \
      "$(cat /tmp/glyphspot/.python-version)" /opt/glyphspot /opt/glyphspot /tmp/rattler/cache \
 && /opt/glyphspot/bin/python3 -m pip install --no-cache-dir "/tmp/glyphspot[serve,tensorrt]" \
      "tensorrt==${TRT_VERSION%%+*}.*" \
 && rm -r /tmp/glyphspot /tmp/rattler \
 && install -d -o 10001 -g 10001 /cache

# The steps' environment is part of the image, outside the volume, so that a container starts without a network.
ENV PATH=/opt/glyphspot/bin:${PATH} GLYPHSPOT_TRITON_CACHE=/opt/glyphspot-triton
RUN prefix=$(PIP_NO_CACHE_DIR=1 glyphspot serve --prepare --triton /opt/tritonserver) \
 && "$prefix/bin/python3" -m compileall -q -j 0 "$prefix/lib/python3.12/site-packages" /opt/glyphspot/lib/python3.*/site-packages/glyphspot
COPY --chmod=755 deploy/start.sh /usr/local/bin/start-glyphspot

USER 10001:10001
ENV XDG_CACHE_HOME=/cache
VOLUME /cache
EXPOSE 8000 8001 8002
ENTRYPOINT ["start-glyphspot"]
