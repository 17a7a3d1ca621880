using static Navkiln.Interop.Native;

namespace Navkiln
{
    /// <summary>The shape of a map's cells, and which are neighbours.</summary>
    public enum Topology
    {
        /// <summary>Squares, with no diagonal steps.</summary>
        Square4 = NAVKILN_SQUARE4,
        /// <summary>Squares, with diagonal steps.</summary>
        Square8 = NAVKILN_SQUARE8,
        /// <summary>Pointy hexes, with the odd rows shifted right.</summary>
        HexOddR = NAVKILN_HEX_ODD_R,
        /// <summary>Pointy hexes, with the even rows shifted right.</summary>
        HexEvenR = NAVKILN_HEX_EVEN_R,
        /// <summary>Flat hexes, with the odd columns shifted down.</summary>
        HexOddQ = NAVKILN_HEX_ODD_Q,
        /// <summary>Flat hexes, with the even columns shifted down.</summary>
        HexEvenQ = NAVKILN_HEX_EVEN_Q,
    }

    /// <summary>When a diagonal step may cut the corner of a wall.</summary>
    public enum Corners
    {
        /// <summary>Both cells beside the step must be open.</summary>
        Never = NAVKILN_CORNERS_NEVER,
        /// <summary>One of them may be a wall.</summary>
        One = NAVKILN_CORNERS_ONE,
        /// <summary>Both may be walls.</summary>
        Always = NAVKILN_CORNERS_ALWAYS,
    }

    /// <summary>The kinds of thing that a level names.</summary>
    public enum EntryKind
    {
        /// <summary>The level itself.</summary>
        Level = NAVKILN_LEVEL,
        /// <summary>A kind of ground.</summary>
        Terrain = NAVKILN_TERRAIN,
        /// <summary>A kind of unit.</summary>
        Agent = NAVKILN_AGENT,
        /// <summary>A named place.</summary>
        Marker = NAVKILN_MARKER,
        /// <summary>Cells that can be closed.</summary>
        Door = NAVKILN_DOOR,
        /// <summary>A way between two cells that need not be neighbours.</summary>
        Link = NAVKILN_LINK,
        /// <summary>A baked flow field.</summary>
        Field = NAVKILN_FIELD,
        /// <summary>A baked path.</summary>
        Route = NAVKILN_ROUTE,
        /// <summary>A way to another level.</summary>
        Portal = NAVKILN_PORTAL,
        /// <summary>A group of markers.</summary>
        ObjectLayer = NAVKILN_OBJECT_LAYER,
        /// <summary>A layer of art.</summary>
        TileLayer = NAVKILN_TILE_LAYER,
        /// <summary>A sheet of art.</summary>
        Tileset = NAVKILN_TILESET,
    }

    /// <summary>What a marker stands for.</summary>
    public enum MarkerKind
    {
        /// <summary>Any place.</summary>
        Point = NAVKILN_POINT,
        /// <summary>Where units start.</summary>
        Spawn = NAVKILN_SPAWN,
        /// <summary>Where units go.</summary>
        Goal = NAVKILN_GOAL,
        /// <summary>Where a key lies.</summary>
        Key = NAVKILN_KEY,
    }

    /// <summary>Where a unit must stand to have reached a marker.</summary>
    public enum Reach
    {
        /// <summary>On a cell of its area.</summary>
        Inside = NAVKILN_REACH_INSIDE,
        /// <summary>Next to its area.</summary>
        Beside = NAVKILN_REACH_BESIDE,
        /// <summary>It need not be reached.</summary>
        None = NAVKILN_REACH_NONE,
    }

    /// <summary>What a field tells a unit to do.</summary>
    public enum Move
    {
        /// <summary>Walk to a neighbour.</summary>
        Step = NAVKILN_STEP,
        /// <summary>Take the link that starts here.</summary>
        TakeLink = NAVKILN_TAKE_LINK,
        /// <summary>Stay: this is a goal.</summary>
        Arrived = NAVKILN_ARRIVED,
        /// <summary>Stay: there is no way from here.</summary>
        Stranded = NAVKILN_STRANDED,
    }

    /// <summary>A distance that A* can use as its estimate.</summary>
    public enum Heuristic
    {
        /// <summary>The tightest one for the map's topology.</summary>
        Tightest = NAVKILN_TIGHTEST,
        /// <summary>No estimate, which makes it Dijkstra's search.</summary>
        Zero = NAVKILN_ZERO,
        /// <summary>The sum of the distances along the axes.</summary>
        Manhattan = NAVKILN_MANHATTAN,
        /// <summary>Straight and diagonal steps.</summary>
        Octile = NAVKILN_OCTILE,
        /// <summary>As the crow flies.</summary>
        Euclidean = NAVKILN_EUCLIDEAN,
        /// <summary>The larger of the distances along the axes.</summary>
        Chebyshev = NAVKILN_CHEBYSHEV,
        /// <summary>Steps between hexes.</summary>
        Hex = NAVKILN_HEX,
    }

    /// <summary>How to find a path. The last three need a file that was exported with --prepare.</summary>
    public enum PathMethod
    {
        /// <summary>A cheapest path, by the fastest method.</summary>
        Exact = NAVKILN_EXACT,
        /// <summary>A* with the level's search settings, as the editor's playtest runs it.</summary>
        Weighted = NAVKILN_WEIGHTED,
        /// <summary>A nearly cheapest path, by the waypoint hierarchy.</summary>
        Hierarchy = NAVKILN_HIERARCHY,
        /// <summary>Only the hierarchy's stops, before straightening, so the cost may be higher.</summary>
        Waypoints = NAVKILN_WAYPOINTS,
        /// <summary>A taut line of points across the navigation mesh.</summary>
        Mesh = NAVKILN_MESH,
    }

    /// <summary>What stands on one side of a cell.</summary>
    public enum Fence
    {
        /// <summary>Nothing.</summary>
        None = NAVKILN_NO_FENCE,
        /// <summary>Units cannot leave by this side.</summary>
        BarsLeaving = NAVKILN_BARS_LEAVING,
        /// <summary>Units cannot enter by this side.</summary>
        BarsEntering = NAVKILN_BARS_ENTERING,
        /// <summary>Units cannot cross this side.</summary>
        BarsBoth = NAVKILN_BARS_BOTH,
    }

    /// <summary>How units keep from each other.</summary>
    public enum Avoidance
    {
        /// <summary>They push apart.</summary>
        Separation = NAVKILN_SEPARATION,
        /// <summary>They choose velocities that will not collide.</summary>
        Orca = NAVKILN_ORCA,
    }

    /// <summary>What happened to a unit.</summary>
    public enum CrowdEventKind
    {
        /// <summary>It has arrived. It stays in the crowd, and stands.</summary>
        Arrived = NAVKILN_UNIT_ARRIVED,
        /// <summary>It has no way. It goes on when there is one again.</summary>
        Stranded = NAVKILN_UNIT_STRANDED,
        /// <summary>It has entered a link.</summary>
        EnteredLink = NAVKILN_UNIT_ENTERED_LINK,
        /// <summary>It has come out of a link.</summary>
        LeftLink = NAVKILN_UNIT_LEFT_LINK,
    }

    /// <summary>When a unit takes a portal.</summary>
    public enum PortalKind
    {
        /// <summary>When it chooses to, from the portal's cells.</summary>
        Optional = NAVKILN_PORTAL_OPTIONAL,
        /// <summary>Whenever it steps on the portal's cells.</summary>
        Forced = NAVKILN_PORTAL_FORCED,
        /// <summary>When it chooses to, from anywhere on the level.</summary>
        Anywhere = NAVKILN_PORTAL_ANYWHERE,
    }
}
