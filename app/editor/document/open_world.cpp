#include "app/editor/document/open_world.h"

#include "core/formats/file_set.h"
#include "core/formats/images/sheet_facts.h"
#include "core/parallel/parallel.h"
#include "core/world/renames.h"

#include <QGuiApplication>

namespace navkiln {
namespace {

constexpr int worldPollMilliseconds = 400;

std::optional<std::string> textOnDisk(const QString& path) try { return readFile(path); } catch (const FileError&) {
    return std::nullopt;
}

} // namespace

class OpenWorld::Step : public QUndoCommand {
public:
    Step(OpenWorld& world, const QString& description, std::string after)
        : QUndoCommand(description), world_(world), before_(world.text_), after_(std::move(after)) {}

    void undo() override { world_.showText(before_); }
    void redo() override { world_.showText(after_); }

private:
    OpenWorld& world_;
    std::string before_;
    std::string after_;
};

OpenWorld::OpenWorld(QString path) : path_(std::move(path)) {
    finishChanges(journalOf(path_));
    text_ = savedText_ = readFile(path_);
    reading_ = reader_->read(text_, path_, {coreCount()});
    assemble();
    connect(&undoStack_, &QUndoStack::indexChanged, this, &OpenWorld::fileChanged);
    connect(&pollTimer_, &QTimer::timeout, this, &OpenWorld::poll);
    pollTimer_.start(worldPollMilliseconds);
    // A map may have come into a folder that is not watched.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            readAgain();
        }
    });
    for (const LatestJob* job : {&readingJob_, &checking_}) {
        connect(job, &LatestJob::failed, this, &OpenWorld::announced);
    }
}

OpenWorld::~OpenWorld() {
    undoStack_.disconnect();
    for (const Offered& offered : offered_) {
        offered.level->setWorld(nullptr, {});
    }
}

bool OpenWorld::edit(const QString& description, const std::function<std::string(const std::string&)>& change) try {
    if (std::string after = change(text_); after != text_) {
        undoStack_.push(new Step(*this, description, std::move(after)));
    }
    return true;
} catch (const Error& error) {
    emit announced(QFileInfo(path_).fileName() + " could not be changed: " + error.what());
    return false;
}

bool OpenWorld::isFileReplaced() const {
    return textOnDisk(path_).value_or(savedText_) != savedText_;
}

void OpenWorld::save() {
    writeFile(path_, text_);
    savedText_ = text_;
    emit fileChanged();
}

void OpenWorld::showText(const std::string& text) {
    text_ = text;
    readAgain();
}

void OpenWorld::poll() {
    if (!polling_.isBusy() && !readingJob_.isBusy()) {
        polling_.start([reader = reader_](StopToken) { return reader->isOutdated(); },
                       [this](bool isOutdated) {
                           if (isOutdated) {
                               readAgain();
                           }
                       });
    }
}

void OpenWorld::readAgain() {
    if (const auto onDisk = isModified() ? std::nullopt : textOnDisk(path_); onDisk && *onDisk != savedText_) {
        savedText_ = *onDisk;
        undoStack_.push(new Step(*this, "Reload", *onDisk));
        return;
    }
    readingJob_.start([this, reader = reader_, text = text_, path = path_](StopToken stop) -> std::function<void()> {
        try {
            return [this, reading = reader->read(text, path, {coreCount(), stop})] {
                reading_ = reading;
                failure_.reset();
                assemble();
            };
        } catch (const FileError& error) {
            return [this, error] {
                failure_ = error;
                check();
            };
        }
    });
}

void OpenWorld::offer(OpenLevel& level, const std::string& name) {
    offered_.push_back({&level, name});
    connect(&level, &QObject::destroyed, this, [this, gone = &level] {
        std::erase_if(offered_, [&](const Offered& offered) { return offered.level == gone; });
        assemble();
    });
    connect(&level, &OpenLevel::levelChanged, this, [this, &level](const Level& before, const LevelChange& change) {
        if (level.world() == nullptr || level.document().isReadOnly()) {
            return;
        }
        takeEdits(level);
        emit worldChanged();
        check();
        if (const auto rename = change.touches({Section::Markers})
                                    ? markerRename(level.nameInWorld(), before, level.level())
                                    : std::nullopt) {
            emit markerRenamed(rename->level, rename->marker, rename->to);
        }
    });
    connect(&level.document(), &Document::bakeChanged, this, &OpenWorld::assemble);
    assemble();
}

OpenLevel* OpenWorld::openLevel(const std::string& name) const {
    const auto found =
        std::ranges::find_if(offered_, [&](const Offered& offered) { return offered.level->nameInWorld() == name; });
    return found != offered_.end() ? found->level : nullptr;
}

void OpenWorld::takeEdits(OpenLevel& level) {
    const int index = world_.indexOf(level.nameInWorld());
    world_.setLevel(index, level.document().snapshot());
    world_.levels[index].bake = level.document().bake();
}

void OpenWorld::assemble() {
    world_ = reading_.world;
    for (const auto& [level, mapName] : offered_) {
        const QFileInfo file(level->document().path());
        int index = world_.indexOf(mapName.empty() ? file.completeBaseName().toStdString() : mapName);
        if (index >= 0 && (mapName.empty() ? QFileInfo(QString::fromStdString(world_.levels[index].file)) != file
                                           : !world_.levels[index].isInPlace)) {
            index = -1;
        }
        level->setWorld(index >= 0 ? this : nullptr, index >= 0 ? world_.levels[index].name : "");
        if (index >= 0 && mapName.empty()) {
            takeEdits(*level);
        } else if (index >= 0) {
            level->document().showReadOnly(*world_.levels[index].level);
        }
    }
    emit worldChanged();
    check();
}

void OpenWorld::check() {
    std::vector<WorldFinding> unreadable;
    for (const FileError& error : failure_ ? std::vector{*failure_} : reading_.errors) {
        unreadable.push_back(
            {{.rule = "unreadable", .message = error.what()}, -1, {error.file.toStdString(), error.line}});
    }
    checking_.start(
        [checker = checker_, world = world_, unreadable](StopToken stop) {
            Checked checked{world, unreadable};
            std::ranges::move(
                checker->check(world, {{coreCount(), stop},
                                       {.sheetFacts = sheetFacts, .sourceHash = sourceHash, .showPasses = true}}),
                std::back_inserter(checked.findings));
            return checked;
        },
        [this](Checked checked) {
            checked_ = std::make_shared<const Checked>(std::move(checked));
            emit findingsChanged();
            for (const Offered& offered : offered_) {
                emit offered.level->worldChanged();
            }
        });
}

} // namespace navkiln
