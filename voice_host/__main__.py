from voice_host.cli.main import main

main()
