#include "app/cli/output/headless_gui.h"
#include "app/cli/reports/report.h"
#include "app/render/painters/finding_painter.h"
#include "app/render/painters/world_painter.h"
#include "core/formats/images/png.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <iostream>

namespace navkiln::cli {
namespace {

constexpr std::size_t mostPictures = 80;
constexpr std::size_t mostPictureBytes = 3'000'000;
constexpr std::size_t mostListedOfRule = 1000;
/// With more findings than this, only the levels that fail are unfolded at first.
constexpr std::size_t fewFindings = 30;

constexpr const char* pageStart = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Navkiln report</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { font-size: 1.1rem; margin: 2rem 0 .6rem; }
table { border-collapse: collapse; }
th, td { padding: .15rem 1.5rem .15rem 0; text-align: right; }
th:first-child, td:first-child { text-align: left; }
label, summary { cursor: pointer; }
section > details > summary { padding: .3rem 0; border-top: 1px solid #8883; }
article { border-left: 4px solid var(--ink); background: #8881; padding: .6rem 1rem; margin: .6rem 0; }
article p { margin: .3rem 0; }
img { display: block; max-width: 100%; margin: .5rem 0 .3rem; border-radius: 4px; }
figure { margin: 0; }
figure div { position: relative; width: fit-content; }
figure a { position: absolute; }
figure a:hover { outline: 2px solid #fff; }
b { color: var(--ink); }
small, figcaption { opacity: .75; }
.error { --ink: #d9480f; } .warning { --ink: #b98100; } .note { --ink: #2b8ac6; } .passed { --ink: #12996b; }
)";

std::string html(const std::string& text) {
    return printable(text).toHtmlEscaped().toStdString();
}

/// With fewer colours, a picture takes far less room.
std::string imageTag(const QImage& picture, const char* description) {
    const std::string png =
        encodePng(picture.convertToFormat(QImage::Format_RGB555).convertToFormat(QImage::Format_RGB888));
    return "<img alt=\"" + std::string(description) + R"(" src="data:image/png;base64,)" +
           QByteArray::fromStdString(png).toBase64().toStdString() + "\">";
}

class HtmlReport {
public:
    explicit HtmlReport(const Report& report) : report_(report) {
        renderer_.keepSheets();
        for (const CheckedLevel& level : report.levels) {
            levels_.push_back(&level);
            for (const WorldFinding& found : level.findings) {
                ++rules_[found.finding.rule].counts[static_cast<std::size_t>(found.finding.severity)];
                ++findingCount_;
            }
        }
        const auto worst = [](const CheckedLevel* level) {
            int rank = level->error ? -1 : 3;
            std::ranges::for_each(level->findings, [&](const WorldFinding& found) {
                rank = std::min(rank, static_cast<int>(found.finding.severity));
            });
            return rank;
        };
        std::ranges::stable_sort(levels_, {}, worst);
        std::ranges::for_each(rules_,
                              [next = 0](auto& rule) mutable { rule.second.id = "r" + std::to_string(next++); });
    }

    void print() {
        std::cout << pageStart;
        printFilterStyles();
        std::cout << "</style>\n<h1>Navkiln report</h1>\n<p>" << report_.summary() << '\n';
        std::ranges::for_each(report_.worlds, [this](const CheckedWorld& world) { printMap(world); });
        printCounts();
        drawPictures();
        std::cout << "<section>\n";
        std::ranges::for_each(levels_, [this](const CheckedLevel* level) { printLevel(*level); });
        std::cout << "</section>\n";
        printRest();
        std::cout << "</html>\n";
    }

private:
    struct RuleCounts {
        std::array<std::size_t, 3> counts{}; ///< By severity.
        std::size_t listed = 0;
        std::string id;
    };

    static std::string titleOf(const CheckedLevel& level) {
        const std::string path = level.path.toStdString();
        return html(level.name.empty() ? path : level.name) +
               (level.name.empty() ? "" : " <small>" + html(path) + "</small>");
    }
    static bool hasSection(const CheckedLevel& level) {
        return level.error || !std::ranges::all_of(level.findings, &WorldFinding::isFolded);
    }
    std::string anchorOf(const CheckedLevel& level) const {
        return "level-" + std::to_string(&level - report_.levels.data());
    }

    /// The filters are plain CSS, since many CI servers run no script in a report.
    void printFilterStyles() const {
        std::cout << "section > details:has(article[data-rule]) { display: none; }\n";
        for (const auto& [name, rule] : rules_) {
            std::cout << "body:has(#" << rule.id << ":not(:checked)) ." << rule.id << " { display: none; }\n"
                      << "body:has(#" << rule.id << ":checked) section > details:has(." << rule.id
                      << ") { display: block; }\n";
        }
    }

    void printMap(const CheckedWorld& checked) {
        const World& world = *checked.world;
        const WorldPicture picture = worldPicture(renderer_, world, checked.findings, {1800, 1500});
        const std::string image = imageTag(picture.image, "A map of the world");
        pictureBytes_ += image.size();
        std::cout << "<h2>" << html(world.name.empty() ? world.file : world.name) << "</h2>\n<figure><div>" << image;
        const auto share = [](double part, int whole) { return roundedText(100 * part / whole, 2) + "%"; };
        for (const CheckedLevel& level : report_.levels) {
            if (level.world == checked.world && level.isLevel) {
                const QRectF& box = picture.boxes[world.indexOf(level.name)];
                const QSize size = picture.image.size();
                std::cout << "<a" << (hasSection(level) ? " href=#" + anchorOf(level) : "") << " title=\""
                          << html(level.name) << "\" style=\"left:" << share(box.left(), size.width())
                          << ";top:" << share(box.top(), size.height()) << ";width:" << share(box.width(), size.width())
                          << ";height:" << share(box.height(), size.height()) << "\"></a>";
            }
        }
        std::cout << "</div><figcaption>Arrows are portals, and the blue badge is the start. Rings mark errors, and a "
                     "dim level is cut off. "
                     "Click a level to go to its findings.</figcaption></figure>\n";
    }

    void printCounts() const {
        if (rules_.empty()) {
            return;
        }
        std::cout << "<h2>Findings</h2>\n<table><tr><th>Show<th>errors<th>warnings<th>notes\n";
        std::multimap<std::array<std::size_t, 3>, std::string, std::greater<>> ranked;
        std::ranges::for_each(rules_, [&](const auto& rule) { ranked.emplace(rule.second.counts, rule.first); });
        for (const auto& [counts, name] : ranked) {
            std::cout << "<tr><td><label><input type=checkbox checked id=" << rules_.at(name).id << "> " << html(name)
                      << "</label>";
            for (std::size_t severity = 0; severity < counts.size(); ++severity) {
                std::cout << "<td class=" << Spelling<Severity>::names[severity] << "><b>"
                          << (counts[severity] > 0 ? std::to_string(counts[severity]) : "") << "</b>";
            }
            std::cout << '\n';
        }
        std::cout << "</table><p>\n";
    }

    /// Errors get theirs first.
    void drawPictures() {
        std::vector<std::pair<const CheckedLevel*, const WorldFinding*>> wanted;
        for (const CheckedLevel* level : levels_) {
            for (const WorldFinding& found : level->findings) {
                if (!found.isFolded && found.sceneLevel() >= 0 &&
                    (found.finding.severity != Severity::Note || !found.finding.walk.cells.empty())) {
                    wanted.emplace_back(level, &found);
                }
            }
        }
        std::ranges::stable_sort(wanted, {}, [](const auto& each) { return each.second->finding.severity; });
        for (const auto& [level, found] : wanted) {
            const Level& scene = *level->world->levels[found->sceneLevel()].level;
            const Finding shown = found->onScene();
            const bool isWhole = findingBounds(shown).empty();
            if (isWhole && shown.rule != "level-unreachable") {
                continue;
            }
            if (pictures_.size() == mostPictures || pictureBytes_ > mostPictureBytes) {
                ++picturesLeftOut_;
                continue;
            }
            const QImage picture =
                isWhole ? levelThumbnail(renderer_, scene, 320.0 / std::max(scene.grid.width, scene.grid.height))
                        : findingPicture(renderer_, scene, shown);
            pictureBytes_ += (pictures_[found] = imageTag(picture, "The place on the map")).size();
        }
    }

    void printFinding(const CheckedLevel& level, const WorldFinding& found) {
        const Finding& finding = found.finding;
        const std::string severity = nameOf(finding.severity);
        std::cout << "<article data-rule class=\"" << severity << ' ' << rules_.at(finding.rule).id << "\"><p><b>"
                  << severity << "</b> <small>" << html(finding.rule) << ", line " << found.place.line << "</small><p>"
                  << html(finding.message);
        for (const Fix& fix : finding.fixes) {
            std::cout << "<p><small>" << (&fix == finding.fixes.data() ? "Fix: " : "Or: ") << html(fix.label)
                      << "</small>";
        }
        if (!found.folded.empty()) {
            std::cout << "<details><summary>That also cuts off " << counted(found.folded.size(), "more level")
                      << "</summary><p>" << html(listText(found.folded)) << "</details>";
        }
        if (pictures_.contains(&found)) {
            std::cout << pictures_.at(&found);
            if (found.sceneLevel() != found.level) {
                std::cout << "<small>On " << html(level.world->levels[found.sceneLevel()].name) << "</small>";
            }
        }
        std::cout << "</article>\n";
    }

    void printLevel(const CheckedLevel& level) {
        if (!hasSection(level)) {
            return;
        }
        const bool fails = report_.fails(level);
        std::cout << "<details id=" << anchorOf(level) << (fails || findingCount_ <= fewFindings ? " open" : "")
                  << "><summary><span class=" << (fails ? "error><b>failed" : "passed><b>passed") << "</b></span> "
                  << titleOf(level) << " <small>· " << counted(level.findings.size() + (level.error ? 1 : 0), "finding")
                  << "</small></summary>\n";
        if (level.error) {
            std::cout << "<article class=error><p><b>unreadable</b><p>" << html(level.error->what()) << "</article>\n";
        }
        for (const WorldFinding& found : level.findings) {
            if (!found.isFolded && rules_.at(found.finding.rule).listed++ < mostListedOfRule) {
                printFinding(level, found);
            }
        }
        std::cout << "</details>\n";
    }

    void printRest() const {
        for (const auto& [name, rule] : rules_) {
            if (rule.listed > mostListedOfRule) {
                std::cout << "<p>Only the first " << mostListedOfRule << " findings of " << html(name)
                          << " are listed. The other formats have them all.\n";
            }
        }
        if (picturesLeftOut_ > 0) {
            std::cout << "<p>To keep this page small, it leaves out " << counted(picturesLeftOut_, "picture") << ".\n";
        }
        const auto isClean = [](const CheckedLevel* level) {
            return level->isLevel && !level->error && level->findings.empty();
        };
        if (const auto clean = std::ranges::count_if(levels_, isClean); clean > 0) {
            std::cout << "<details class=passed><summary><b>passed</b> " << counted(clean, "level")
                      << " with no finding</summary><ul>\n";
            for (const CheckedLevel* level : levels_) {
                std::cout << (isClean(level) ? "<li>" + titleOf(*level) + "\n" : "");
            }
            std::cout << "</ul></details>\n";
        }
    }

    const Report& report_;
    MapRenderer renderer_;
    std::vector<const CheckedLevel*> levels_; ///< The worst first.
    std::map<std::string, RuleCounts> rules_;
    std::size_t findingCount_ = 0;
    std::map<const WorldFinding*, std::string> pictures_;
    std::size_t pictureBytes_ = 0;
    std::size_t picturesLeftOut_ = 0;
};

} // namespace

void printHtmlReport(const Report& report) {
    const HeadlessGui gui;
    HtmlReport(report).print();
}

} // namespace navkiln::cli
