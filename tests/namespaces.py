"""A laptop and a phone on a Wi-Fi of their own, made of Linux's network namespaces."""

import ctypes
import os
import secrets
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from system_tools import require

LAPTOP_ADDRESS, PHONE_ADDRESS, VIRTUAL_ADDRESS = "10.77.0.1", "10.77.0.2", "192.168.56.1"


def _ip(command):
    subprocess.run([require("iproute2"), *command.split()], check=True)


@contextmanager
def inside(namespace):
    """This thread's new sockets and processes belong to the namespace, and stay in it."""
    with open("/proc/thread-self/ns/net") as outside, open(f"/run/netns/{namespace}") as target:
        _enter(target)
        try:
            yield
        finally:
            _enter(outside)


def _enter(file):
    if ctypes.CDLL(None, use_errno=True).setns(file.fileno(), 0):  # os.setns needs Python 3.12
        raise OSError(ctypes.get_errno(), "setns")


@contextmanager
def wifi():
    """Gives the two namespaces, which reach nothing else. The laptop also has a virtual adapter."""
    require("iproute2")
    if os.geteuid():
        pytest.skip("only root can make network namespaces")
    laptop, phone = (f"gamester-{name}-{secrets.token_hex(4)}" for name in ("laptop", "phone"))
    with ExitStack() as stack:
        for namespace in laptop, phone:
            _ip(f"netns add {namespace}")
            stack.callback(_ip, f"netns delete {namespace}")
            _ip(f"-n {namespace} link set lo up")
        _ip(f"-n {laptop} link add vboxnet0 type veth peer name vboxnet1")
        _ip(f"-n {laptop} link add wlan0 type veth peer name wlan0 netns {phone}")
        for namespace, adapter, address in [
            (laptop, "vboxnet0", VIRTUAL_ADDRESS),
            (laptop, "wlan0", LAPTOP_ADDRESS),
            (phone, "wlan0", PHONE_ADDRESS),
        ]:
            _ip(f"-n {namespace} address add {address}/24 dev {adapter}")
            _ip(f"-n {namespace} link set {adapter} up")
        yield laptop, phone
