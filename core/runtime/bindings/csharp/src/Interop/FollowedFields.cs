using System.Collections.Generic;

namespace Navkiln.Interop
{
    /// <summary>Keeps alive the fields that a crowd's units follow, since the C crowd only borrows them.</summary>
    internal sealed class FollowedFields
    {
        private readonly Dictionary<uint, Handle> fieldOfUnit = new();
        private readonly Dictionary<Handle, int> followerCounts = new();
        private readonly List<Handle> entered = new();

        public bool IsEmpty => fieldOfUnit.Count == 0;

        public void Set(uint unit, Handle field)
        {
            if (!followerCounts.TryGetValue(field, out int count))
            {
                field.Retain();
            }
            followerCounts[field] = count + 1;
            Remove(unit);
            fieldOfUnit[unit] = field;
        }

        public void Remove(uint unit)
        {
            if (!fieldOfUnit.TryGetValue(unit, out Handle field))
            {
                return;
            }
            fieldOfUnit.Remove(unit);
            if (--followerCounts[field] == 0)
            {
                followerCounts.Remove(field);
                field.DangerousRelease();
            }
        }

        public void Clear()
        {
            foreach (KeyValuePair<Handle, int> followed in followerCounts)
            {
                followed.Key.DangerousRelease();
            }
            followerCounts.Clear();
            fieldOfUnit.Clear();
        }

        /// <summary>Holds off repairs until LeaveAll, which must follow even if this throws.</summary>
        public void EnterAll()
        {
            foreach (KeyValuePair<Handle, int> followed in followerCounts)
            {
                followed.Key.Enter(isExclusive: false);
                entered.Add(followed.Key);
            }
        }

        public void LeaveAll()
        {
            foreach (Handle field in entered)
            {
                field.Leave();
            }
            entered.Clear();
        }
    }
}
