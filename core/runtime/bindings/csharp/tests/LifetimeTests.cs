using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using static Navkiln.Tests.Assert;
using static Navkiln.Tests.Levels;

namespace Navkiln.Tests
{
    internal static class LifetimeTests
    {
        public static void AnyOrderOfDisposalFreesEverything()
        {
            using var memory = new CountingAllocator();
            for (int seed = 0; seed < 50; ++seed)
            {
                var random = new Random(seed);
                IDisposable[] all = OneOfEach().OrderBy(_ => random.Next()).ToArray();
                True(memory.Blocks > 0);
                Array.ForEach(all.Concat(all).ToArray(), one => one.Dispose());
                Equal((seed, memory.Blocks), (seed, 0));
            }
        }

        public static void FinalizersFreeEverything()
        {
            using var memory = new CountingAllocator();
            OnAnotherThread(() => OneOfEach());
            Collect();
            Equal(memory.Blocks, 0);
        }

        public static void AForgottenFieldIsFreedWhileItsLevelLives()
        {
            using var memory = new CountingAllocator();
            using Level level = Plain(8);
            using Query query = level.CreateQuery();
            query.BuildField(default(Cell)).Dispose();
            int before = memory.Blocks, withField = 0;
            OnAnotherThread(() =>
            {
                FlowField field = query.BuildField(default(Cell));
                withField = memory.Blocks;
                GC.KeepAlive(field);
            });
            Collect();
            True(withField > before);
            Equal(memory.Blocks, before);
        }

        public static void ACrowdKeepsItsLevelAndFieldFromTheCollector()
        {
            Crowd? crowd = null;
            OnAnotherThread(() =>
            {
                Level level = Level.FromBytes(File.ReadAllBytes("fixture.nav"));
                crowd = level.CreateCrowd();
                crowd.Follow(crowd.Add(new Point(1, 1)), level.CreateQuery().BuildField(new Cell(11, 2)));
            });
            Collect();
            OnAnotherThread(() => crowd!.Step(20));
            CrowdEventKind? kind = null;
            OnAnotherThread(() => (kind, crowd) = (crowd!.Read().Events.Single().Kind, null));
            Equal(kind, CrowdEventKind.Arrived);
            Collect();
        }

        public static void DisposingOfALevelDisposesOfWhatWasMadeFromIt()
        {
            using var memory = new CountingAllocator();
            IDisposable[] all = OneOfEach();
            var level = (Level)all[0];
            level.Dispose();
            Equal(memory.Blocks, 0);
            foreach (IDisposable one in all)
            {
                Throws<ObjectDisposedException>(() => _ = one switch
                {
                    Level => level.TerrainAt(default),
                    Query query => query.FindPath(default, default),
                    FlowField field => field.Sample(default(Cell)),
                    Crowd crowd => crowd.Read(),
                    Replanner replanner => replanner.Replan(default),
                    _ => (object?)((Router)one).NextPortal(level, default, level, default),
                });
            }
            Throws<ObjectDisposedException>(() => _ = new Router(new[] { level }));
        }

        public static void ABakedFieldAndABatchAreHarmlessToDisposeOf()
        {
            using Level level = Fixture();
            level.GetField("to-exit").Dispose();
            Equal(level.GetField("to-exit").Sample(new Cell(11, 2)).Move, Move.Arrived);
            using IDisposable batch = level.BeginChanges();
            level.Dispose();
        }

        public static void AFieldLivesJustAsLongAsAUnitFollowsIt()
        {
            using var memory = new CountingAllocator();
            using Level level = Plain(32);
            using Query query = level.CreateQuery();
            using Crowd crowd = level.CreateCrowd();
            using FlowField other = query.BuildField(default(Cell));
            foreach (Action<uint> end in new Action<uint>[]
            {
                crowd.Stop, crowd.Remove, id => crowd.GoTo(id, default), id => crowd.Follow(id, other),
            })
            {
                uint id = crowd.Add(new Point(9, 9));
                FlowField field = query.BuildField(new Cell(31, 31));
                crowd.Follow(id, field);
                crowd.Follow(id, field);
                int held = memory.Blocks;
                field.Dispose();
                Equal(memory.Blocks, held);
                Throws<ObjectDisposedException>(() => crowd.Follow(id, field));
                end(id);
                True(memory.Blocks < held);
            }
        }

        public static void AnArrivalFreesADisposedField()
        {
            using var memory = new CountingAllocator();
            using Level level = Plain(8);
            using Query query = level.CreateQuery();
            using Crowd crowd = level.CreateCrowd();
            using (FlowField field = query.BuildField(new Cell(7, 7)))
            {
                crowd.Follow(crowd.Add(new Point(1, 1)), field);
            }
            crowd.Step(0.1);
            int held = memory.Blocks;
            crowd.Step(10);
            True(memory.Blocks < held);
            Equal(crowd.Read().Events.Single().Kind, CrowdEventKind.Arrived);
        }

        // The allocator is the one way to run code in the middle of a call.
        public static void ACallInProgressIsSafeFromOtherThreads()
        {
            using var memory = new CountingAllocator();
            using Level level = Plain(64);
            using Query query = level.CreateQuery();
            using FlowField field = query.BuildField(new Cell(63, 63));
            using Crowd crowd = level.CreateCrowd();
            crowd.Follow(crowd.Add(new Point(1, 1)), field);
            string[]? refusals = null;
            memory.Allows = () =>
            {
                memory.Allows = () => true;
                OnAnotherThread(() =>
                {
                    refusals = new[]
                    {
                        Throws<InvalidOperationException>(() => crowd.Read()),
                        Throws<InvalidOperationException>(field.Repair),
                    };
                    level.Dispose();
                });
                return true;
            };
            crowd.Step(1);
            Items(refusals!.Select(message => message.Split(' ')[1]), new[] { "Crowd", "FlowField" });
            Equal(memory.Blocks, 0);
        }

        public static void ThreadsShareALevelAndItsFields()
        {
            using Level level = Fixture();
            FlowField field = level.GetField("to-exit");
            Parallel.For(0, 1000, index =>
            {
                using Query query = level.CreateQuery();
                var from = new Cell(index % 8, index % 5);
                Near(query.FindPath(from, new Cell(11, 2))!.Cost, field.Sample(from).Cost);
                // The size of a save changes, and no path does.
                level.SetLink($"spare {index}", new Link(from, new Cell(0, 2), 1000));
                level.RemoveLink($"spare {index}");
                using Level copy = Fixture();
                copy.RestoreChanges(level.SaveChanges());
            });
        }

        public static void ALackOfMemoryIsAnException()
        {
            using var memory = new CountingAllocator();
            using Level level = Plain(8);
            using Query query = level.CreateQuery();
            Throws<ArgumentException>(() => Runtime.SetAllocator(null));
            memory.Allows = () => false;
            Throws<InsufficientMemoryException>(() => query.BuildField(default(Cell)));
            memory.Allows = () => throw new InvalidOperationException();
            Throws<InsufficientMemoryException>(() => query.BuildField(default(Cell)));
            memory.Allows = () => true;
            Equal(query.BuildField(default(Cell)).Sample(new Cell(3, 0)).Cost, 3);
        }

        // The level first.
        private static IDisposable[] OneOfEach()
        {
            Level level = Level.Open("isle/harbour.nav");
            Cell landing = level.GetMarker("landing").Cell;
            Query query = level.CreateQuery();
            FlowField field = query.BuildField(landing);
            Crowd crowd = level.CreateCrowd();
            crowd.Follow(crowd.Add(new Point(20.5, 9.5)), field);
            crowd.Step(0.1);
            Replanner replanner = level.CreateReplanner(landing);
            replanner.Replan(new Cell(20, 9));
            var router = new Router(new[] { level });
            router.NextPortal(level, landing, level, new Cell(20, 9));
            return new IDisposable[] { level, query, field, crowd, replanner, router };
        }

        // Mono keeps whatever a thread's stack may still point to.
        private static void OnAnotherThread(Action action)
        {
            var thread = new Thread(() => action());
            thread.Start();
            thread.Join();
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
