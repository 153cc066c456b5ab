#pragma once

#include <cstddef>

// The thresholds of physics. Lengths are metres, times seconds and angles radians. A "share" has no unit.
// Guards against dividing by zero and against rounding stay beside the arithmetic that they guard.
namespace sandbox::physics::settings {

// The model. Arranging, Preview and `simulate` all have these.

inline constexpr double gravity = 9.81;      ///< m/s²
inline constexpr double density = 500;       ///< kg/m³, as of wood.
inline constexpr double immovableMass = 1e9; ///< kg; stands for the file's "infinite".
/// Share of the largest principal moment that the smallest is raised to, so that a needle's spin can be followed.
inline constexpr double leastMomentShare = 0.01;
/// The arm of a mesh's rolling resistance, as a share of its thickness. Nothing real rolls for ever.
inline constexpr double rollingArmShare = 0.02;
inline constexpr double longestRollingArm = 0.002; ///< Or a large prop would resist tipping too.
inline constexpr double stickingSpeed = 0.01;      ///< m/s: below it, static friction applies.
inline constexpr double leastBounceSpeed = 0.4;    ///< m/s: slower hits do not bounce, or nothing would rest.

// Contact.

/// Bodies land this far apart, and may overlap by as much. The other distances follow from it.
inline constexpr double linearSlop = 5e-5;
inline constexpr double levelSlop = 0.4 * linearSlop;     ///< Points whose distances differ by less are level.
inline constexpr double touchingGap = 2 * linearSlop;     ///< A point this near is pressed, and not just close.
inline constexpr double planeSlop = 6 * linearSlop;       ///< A body this far through a plane still lies on it.
inline constexpr double speculativeGap = 10 * linearSlop; ///< Contacts are sought at least this far out.
inline constexpr double detailGap = 20 * linearSlop;      ///< Farther out, one point stands for a patch of a mesh.
/// Contacts are kept until the bodies have moved this far against each other, or by this share of the smaller's radius.
inline constexpr double contactLeeway = 6 * linearSlop;
inline constexpr double contactLeewayShare = 0.005;
/// Share of a mesh's size. A deeper overlap is parted the way that it came, or else by the convex pieces.
inline constexpr double deepOverlapShare = 0.03;
inline constexpr int mostDeepSearches = 40;       ///< In a row, before the pieces take over.
inline constexpr double manifoldAlignment = 0.97; ///< Cosine: contacts with normals this alike share a manifold.
inline constexpr double manifoldBulgeShare =
    0.03;                                        ///< Of its length: a point no farther outside the others adds nothing.
inline constexpr std::size_t mostManifolds = 16; ///< For a pair. A bowl in a bowl has the most.
inline constexpr double heirAlignment = 0.9;     ///< Cosine: a contact warm-starts one whose normal is this alike.
inline constexpr double seamAlignment = 0.98;    ///< Cosine: a normal farther off a floor's would trip a sliding body.
inline constexpr double averted = 0.5;           ///< Cosine: a point that faces away by more is behind its own body.
inline constexpr double flushAlignment = 0.97;   ///< Cosine: surfaces in one place that face this alike overlap.
inline constexpr double broadPhaseRoomShare = 0.05; ///< Of a body's thickness: its box in the index has room to move.

// How rough a moving mesh's contacts may be. At rest they are exact.

inline constexpr double stepsPerSearch = 5;
inline constexpr double longestStrideShare = 0.05; ///< Of its radius, between searches.
inline constexpr double roughWallShare = 0.45; ///< Of the thinner wall: the most error, so that nothing slips through.
inline constexpr double roughGapShare = 0.4;   ///< Of the gap between them, as error,
inline constexpr double leewayGapShare = 0.7;  ///< and as travel between searches.
inline constexpr double staleRoughness = 8;    ///< Times what is allowed now: such contacts are sought again.
/// Of its radius. What is thinner would tilt if it landed on bounds, so it gets distances. For a scan those are costly.
inline constexpr double thinWallShare = 0.055;
inline constexpr double thinScanShare = 0.04;

// The solver.

inline constexpr double solvedSpeed = 2e-5; ///< m/s: an iteration that changes no velocity by more ends the solve.
/// Iterations times manifolds for an island in a step. By then, a change within both shares below will do.
inline constexpr double solverBudget = 6000;
inline constexpr double aidedSolverBudget = 1600;
inline constexpr double solvedShare = 0.05;        ///< Of the mean speed in the island.
inline constexpr double solvedWallShare = 0.003;   ///< Of its thinnest wall, in a step.
inline constexpr double leastIterations = 4;       ///< In the budget.
inline constexpr double coldStartIterations = 100; ///< Likewise, for a heap that has just woken, and would sag.
inline constexpr double coldShare = 0.05;          ///< In such a heap, fewer manifolds bear a load.
inline constexpr int mostIterations = 2000;        ///< Enough for a tonne on ten grams.
inline constexpr int mostJointIterations = 100;    ///< With a joint or the hand, which may ask for the impossible.
inline constexpr double unsolvedSpeed = 10 * solvedSpeed; ///< A solve that ends above it gets shock propagation.
inline constexpr std::size_t largeIsland = 200; ///< Manifolds. Beyond that, the extra passes take fewer rounds.
inline constexpr int extraRounds = 8;
inline constexpr int extraRoundsInLargeIsland = 3;
inline constexpr double depenetrationShare = 0.3; ///< Of an overlap or a joint's error, removed in each step.
inline constexpr double depenetrationSpeed = 0.5; ///< m/s at most.
/// The upward part of a contact's normal, from which the one body rests on the other.
inline constexpr double supportSlope = 0.3;
/// The same, for a contact that could hold a body up at all, given friction.
inline constexpr double leastSupportSlope = 0.05;

// Stepping and parking.

inline constexpr double interactiveStep = 1.0 / 240;
inline constexpr double shortestStep = 1.0 / 480;
inline constexpr double longestStep = 1.0 / 60;
inline constexpr double stepsPerFall = 12;     ///< Unattended, while the smallest prop falls by its own size.
inline constexpr double widestTurn = 0.5;      ///< In a step. A contact is a plane, which says little beyond that.
inline constexpr double safeTravelShare = 0.2; ///< Of its thickness: how far a body may go beyond where it has looked.
inline constexpr double safeDepthShare = 0.03; ///< Of its thickness: how deep a hard hit may swing it into scenery.
inline constexpr double calmSpeed = 5;         ///< Tolerances in a second: a faster neighbour keeps a body awake.
inline constexpr double unnoticedShift = 0.3;  ///< Tolerances: less is no move at all.
inline constexpr std::size_t largestWholeIsland =
    12;                                  ///< Bodies. It parks all at once, so in balance; a heap, bottom up.
inline constexpr double abyssDepth = 20; ///< Below the scene, where a falling prop is lost.

/// What brings bodies to rest, and when they count as resting.
struct Pacing {
    double mostTurn;  ///< In a step.
    double mostSpeed; ///< m/s
    double spinDrag;  ///< Share of the spin that is lost in a second.
    double stillness; ///< Tolerances that a resting body may move,
    double restAfter; ///< in so many seconds.
    bool isAided;     ///< The solver has less work, and ideal balls are braked while they roll.
};
inline constexpr Pacing plainPacing{widestTurn, 1e4, 0, 0.02, 0.25, false};
inline constexpr Pacing aidedPacing{0.15, 60, 0.2, 0.1, 0.2, true};
inline constexpr double fullBrakeSpeed = 0.05; ///< m/s: the brake on an ideal ball fades out below it.

// What wakes a parked prop while arranging.

inline constexpr double noticeableKick = 0.05; ///< m/s that a hit would give it.
inline constexpr double noticeableLoad = 0.2;  ///< Share of its weight,
inline constexpr int stepsOfLoad = 6;          ///< for so many steps, so that a small knock is not leaning.
inline constexpr double riderGap = 0.005;      ///< Scenes are often set a little loosely:
inline constexpr double riderGapShare = 0.01; ///< a prop within that, or this share of its support's size, rides on it.
inline constexpr double steepestFooting = 0.5; ///< The upward part of a normal. Below it a contact is from the side.
inline constexpr double footprintProbeShare = 0.3; ///< Of a prop's sides, from its middle, where rays seek a surface.

// Running to rest, and Check.

inline constexpr double longestRunToRest = 60;
inline constexpr double patience = 2;      ///< Then the air thickens around what rocks or swings,
inline constexpr double thickestAir = 3;   ///< up to this share of its velocity lost in a second.
inline constexpr double trialLength = 1.5; ///< Long enough for anything that tips to show it.
inline constexpr int mostTrials = 12;
/// In a heap of more props, some few slip at every new start. It is done once no more than this share of them does.
inline constexpr std::size_t largeHeap = 200;
inline constexpr double slippingShare = 0.1;
inline constexpr double trialShift = 0.6;   ///< Tolerances. A prop that moves more was not at rest.
inline constexpr double firmRestGrip = 0.8; ///< Share of its friction that it has from then on, until it stops.
inline constexpr double trialGrip = 0.9;    ///< And then in a trial, so that one which only just holds is found out.
inline constexpr double softLandingShare = 0.1; ///< Of its radius: how far a mesh goes in a step, close to another.
inline constexpr double unstableShift = 3;      ///< Tolerances that a prop must move to be reported,
inline constexpr double unstableShare = 0.05;   ///< and this share of its size.
inline constexpr double searchAccuracy = 0.05;  ///< Tolerances, for a fall or a lift that is found by search.
inline constexpr double levelSlope = 0.7;       ///< The upward or downward part of a normal that counts as a floor's.
inline constexpr double highestRise = 1.5;      ///< Of its height, to free a sunk prop,
inline constexpr double highestHop = 0.25;      ///< or one that is caught only from the side.
inline constexpr double farthestSidestep = 1;   ///< Of its width.

// Scatter.

inline constexpr int scatterRounds = 6; ///< How often a copy that falls off is placed in all.
inline constexpr int spotsCompared = 8; ///< For each copy; it starts at the lowest.
inline constexpr int triesForWholeFootprint = 200;
inline constexpr int triesForAnySpot = 2000;
inline constexpr double footprintMargin = 1.2; ///< Times a copy's radius, within which the surface should be level.

// The hand. It is quick in free air, and weak against anything, so that contacts and joints always win.

inline constexpr double freeAcceleration = 900;    ///< m/s²
inline constexpr double pressingAcceleration = 50; ///< m/s²
inline constexpr double carryingAcceleration = 5;  ///< m/s², well below g, so that nothing leaves a container.
inline constexpr double carryingLag = 0.1;
inline constexpr double carryingStrength = 10; ///< Times its usual, for the load.
inline constexpr double brakingShare = 0.7;    ///< Of its acceleration, that it plans to stop with.
inline constexpr double topHandSpeed = 30;     ///< m/s
inline constexpr double throwSpeed = 1.5;      ///< m/s: a slower hand sets down.
inline constexpr double topThrowSpeed = 15;    ///< m/s
inline constexpr double throwMemory = 0.04;    ///< Over which its velocity is averaged.
inline constexpr double handTurnTime = 0.03;
inline constexpr double topHandSpin = 12;        ///< rad/s
inline constexpr double heldFrictionShare = 0.2; ///< So that a held prop glides along walls and floors.

// Fitting shapes. Shares are of a prop's longest side.

inline constexpr double fitTolerance = 3.5e-4;   ///< How far a fitted surface may stray; as a share for props over 1 m,
inline constexpr double coarsestFitShare = 4e-3; ///< and never more than this share.
inline constexpr std::size_t unsimplifiedTriangles = 1500; ///< A mesh with no more collides exactly as it is.
inline constexpr std::size_t mostHullPoints = 1500;
inline constexpr std::size_t mostPlainHullPoints = 64; ///< A hull with more collides as a mesh, which is quicker.
inline constexpr double sheetThicknessShare = 0.01;    ///< What a sheet weighs as.
inline constexpr double longestEdgeShare = 1.0 / 12;   ///< Longer edges are probed in parts.
inline constexpr double flatEdgeAngle = 1e-3;          ///< An edge that bends less cannot be the first to touch.
/// A surface is closed if its borders are no longer than this share of the root of its area. Scans have pinholes.
inline constexpr double pinholeShare = 0.3;
inline constexpr int fieldDepth = 5; ///< Of a distance field's octree. The finest cells are a twentieth of the size.
inline constexpr double closeRangeShare = 0.009; ///< Cells list the triangles that come this close apart from the rest.
inline constexpr std::size_t mostFineTriangles =
    1000;                                         ///< A mesh with more also has coarse edges, for while it tumbles,
inline constexpr double coarseEdgeShare = 0.011;  ///< which stray by this much.
inline constexpr double pieceErrorShare = 0.0205; ///< How far convex pieces may stand off the surface,
inline constexpr std::size_t mostPieces = 40;     ///< unless that takes more than so many.
inline constexpr double pieceDetailShare = 0.003; ///< Finer detail is left out of them.

} // namespace sandbox::physics::settings
