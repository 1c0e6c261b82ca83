#!/usr/bin/env bash
# Serves TensorRT plans, building them first unless the cache has them. Arguments go to `glyphspot serve`.
set -euo pipefail
package=$(python3 -c 'import glyphspot; print(glyphspot.__path__[0])')
models=${GLYPHSPOT_MODELS:-$package/models}

# Plans are valid for one TensorRT version, one GPU model, one set of weights and one version of the code.
key=$({
  echo "$TRT_VERSION"
  nvidia-smi --query-gpu=name --format=csv,noheader
  cat "$models"/*.onnx "$models/models.json"
  find "$package" \( -name '*.py' -o -name '*.pbtxt' \) -print0 | sort -z | xargs -0r cat
} | sha256sum | cut -c1-16)
engines=$XDG_CACHE_HOME/engines-$key

# Replicas may share the cache, and a start may be killed during the build.
(
  flock 9
  if [[ ! -d $engines ]]; then
    rm -rf "$engines.partial"
    glyphspot build-engines "$engines.partial" --models "$models"
    mv "$engines.partial" "$engines"
  fi
) 9>"$engines.lock"

exec glyphspot serve --repository "$engines" --triton /opt/tritonserver --host 0.0.0.0 "$@"
