from ga_conformance.cli import main

raise SystemExit(main())
