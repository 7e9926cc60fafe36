fn main() {
    ufo_arcade::host::platform::main(ufo_arcade::open);
}
