import sys

from glyphspot_training.cli import main

sys.exit(main())
