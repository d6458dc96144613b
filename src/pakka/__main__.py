from pakka.cli import main

main()
