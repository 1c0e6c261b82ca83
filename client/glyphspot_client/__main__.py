import sys

from glyphspot_client.cli import main

sys.exit(main())
