"""The process's memory, for the other probes."""


def status_bytes(field: str) -> int:
    """Only Linux has this file; elsewhere the answer is negative."""
    try:
        with open("/proc/self/status") as status:
            return int(status.read().partition(f"{field}:")[2].split()[0]) * 1024
    except OSError:
        return -1
