using Emgu.CV.CvEnum;

namespace Emgu.CV.Structure;

/// <summary>When an iteration stops.</summary>
public struct MCvTermCriteria
{
    /// <summary>Which of the two limits apply.</summary>
    public TermCritType Type;

    /// <summary>The most iterations.</summary>
    public int MaxIter;

    /// <summary>The change below which it stops.</summary>
    public double Epsilon;

    /// <summary>Stops after so many iterations.</summary>
    public MCvTermCriteria(int maxIteration) => (Type, MaxIter) = (TermCritType.Iter, maxIteration);

    /// <summary>Stops once the change is this small.</summary>
    public MCvTermCriteria(double eps) => (Type, Epsilon) = (TermCritType.Eps, eps);

    /// <summary>Stops at whichever limit comes first.</summary>
    public MCvTermCriteria(int maxIteration, double eps) =>
        (Type, MaxIter, Epsilon) = (TermCritType.Iter | TermCritType.Eps, maxIteration, eps);
}
