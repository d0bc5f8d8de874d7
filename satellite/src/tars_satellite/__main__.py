"""`python -m tars_satellite`, which is what the systemd unit runs."""

from .cli import main

if __name__ == "__main__":
    main()
