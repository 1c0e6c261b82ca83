"""The process that owns the public ports, and forwards requests to Triton's Unix sockets without parsing them.

Triton bounds its queues only by count, runs an ensemble's first step for a request that was cancelled, can crash when
a call is cancelled, and fails requests in flight when it stops. So requests wait here, and Triton gets a few at a time.
"""
