from sansi.cli.main import main

raise SystemExit(main())
