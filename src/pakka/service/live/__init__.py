"""Tables while they are being served: in memory, followed by readers, and moved by timers."""
