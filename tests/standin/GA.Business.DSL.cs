namespace GA.Business.DSL;

public static class GaClosureBootstrap
{
    public static bool HasRun;

    public static void init() => HasRun = true;
}
