"""The base classes of every `model.py` in the model repository. This module imports only inside Triton."""

import json
import os
from pathlib import Path
from typing import Any

import cv2

from glyphspot.backends.batching import run_as_one_batch
from glyphspot.backends.openvino.backend import OpenVinoBackend
from glyphspot.backends.protocol import Backend, Network
from glyphspot.backends.tensorrt.backend import TensorRtBackend
from glyphspot.backends.tensorrt.profiles import CA_STD_MODEL
from glyphspot.models import METADATA_FILE, SHIPPED_MODELS, read_metadata
from glyphspot.serving.python_backend import call_model, create_response, get_request_inputs
from glyphspot.serving.tensors import Tensors


class Step:
    """A Triton model as a function of named arrays. A subclass overrides `process_request` or `process_batch`."""

    def initialize(self, arguments: dict[str, str]) -> None:
        # Triton parallelizes over instances, so each instance uses one thread.
        cv2.setNumThreads(0)
        self.config = json.loads(arguments["model_config"])
        self.models = Path(os.environ.get("GLYPHSPOT_MODELS", SHIPPED_MODELS))
        self.repository = Path(arguments["model_repository"]).parent
        # A repository that contains its own networks also contains their metadata.
        has_metadata = (self.repository / METADATA_FILE).exists()
        self.metadata = read_metadata(self.repository if has_metadata else self.models)

    def process_request(self, inputs: Tensors) -> Tensors:
        raise NotImplementedError

    def process_batch(self, batch: list[Tensors]) -> list[Tensors | Exception]:
        """A request that raises fails alone."""
        outcomes: list[Tensors | Exception] = []
        for inputs in batch:
            try:
                outcomes.append(self.process_request(inputs))
            except Exception as error:
                outcomes.append(error)
        return outcomes

    def execute(self, requests: list[Any]) -> list[Any]:
        try:
            outcomes = self.process_batch([get_request_inputs(request) for request in requests])
        except Exception as error:
            outcomes = [error for _ in requests]
        return [create_response(outcome) for outcome in outcomes]


class BackendStep(Step):
    """A stage that runs networks: in the repository's GPU models if it has them, and otherwise in OpenVINO."""

    network_names: tuple[str, ...]
    backend: Backend

    def initialize(self, arguments: dict[str, str]) -> None:
        super().initialize(arguments)
        if (self.repository / CA_STD_MODEL).is_dir():
            self.backend = TensorRtBackend(call_model, self.metadata)
        else:
            self.backend = backend = OpenVinoBackend.create(self.models)
            for name in backend.networks.keys() & self.network_names:
                backend.networks[name].load()


class NetworkStep(Step):
    """One network as a Python model, with a plan's interface. Triton batches only requests of equal shapes."""

    def initialize(self, arguments: dict[str, str]) -> None:
        super().initialize(arguments)
        self.network = self.load_network()

    def load_network(self) -> Network:
        raise NotImplementedError

    def process_batch(self, batch: list[Tensors]) -> list[Tensors | Exception]:
        input_names, output_names = ([tensor["name"] for tensor in self.config[key]] for key in ("input", "output"))
        outputs = run_as_one_batch(self.network, [tuple(inputs[name] for name in input_names) for inputs in batch])
        return [dict(zip(output_names, arrays, strict=True)) for arrays in outputs]


class TorchStep(NetworkStep):
    """The network and the device that the config's parameters name, in PyTorch."""

    def load_network(self) -> Network:
        from glyphspot.backends.torch.network import TorchNetwork

        name, device = (self.config["parameters"][key]["string_value"] for key in ("network", "device"))
        return TorchNetwork(name, self.models, device)
