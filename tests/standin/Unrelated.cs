namespace Unrelated;

public class Widget { }
