namespace GuitarAlchemist.Registry;

public static class Tally
{
    public static int Types;
}
