"""The runtimes that execute the networks, behind one protocol, and the scheduling of work on them."""
