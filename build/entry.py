"""Where the executable starts."""

import sys

import launch

if __name__ == "__main__":
    sys.exit(launch.main())
