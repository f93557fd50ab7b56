from gamester.cli import main

main()
