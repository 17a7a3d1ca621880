#pragma once

#include "app/editor/document/open_level.h"
#include "app/render/text.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QWidget>

namespace navkiln {

/// How a row of a form reads and writes one value of a level. `set` may throw EditRefused.
template <typename Value>
struct Binding {
    std::function<Value(const Level&)> get;
    std::function<void(Level&, Value)> set;

    /// The same value in another type, such as a number as its text.
    template <typename Shown, typename Show, typename Read>
    Binding<Shown> as(const Show& show, const Read& read) const {
        return {[get = get, show = show](const Level& level) { return show(get(level)); },
                [set = set, read = read](Level& level, const Shown& shown) { set(level, read(shown)); }};
    }
};

/// Rows of labelled editors, each of which makes one undo step. A row's editor is named after its label.
class Form : public QWidget {
    Q_OBJECT

public:
    using Names = std::vector<std::string>;

    explicit Form(OpenLevel& open);
    ~Form() override;

    OpenLevel& open() const { return open_; }

    /// Shows the level's values. Call it once all the rows are added, and after each change.
    void refresh();
    /// Stops all reading and writing: the entry that the form was bound to may be gone.
    void detach() { attached_ = false; }

    QLineEdit* addText(const QString& label, const Binding<QString>& binding, const QString& placeholder = {});
    void addFlag(const QString& label, const Binding<bool>& binding);
    void addColor(const QString& label, const Binding<QRgb>& binding);
    void addChoice(const QString& label, const Binding<QString>& binding,
                   const std::function<QStringList(const Level&)>& items);
    /// One of a section's entries. With `none`, that is the first item and stands for the empty name.
    void addName(const QString& label, const Binding<std::string>& binding, Section section, const QString& none = {});
    /// A list of a section's entries, which cannot get shorter than `fewest`.
    void addNames(const QString& label, const Binding<Names>& binding, Section section, std::size_t fewest = 0);
    /// YAML text. Unlike a line's, it stays as typed when it is refused, as a draft of the selected entry.
    void addProperties(const Binding<Property>& binding);
    QPushButton* addButton(const QString& label, const QString& caption, const std::function<void()>& onClick);
    void addHeading(const QString& title);
    /// A line of help, or a value that cannot be edited.
    void addNote(const std::function<QString(const Level&)>& note);
    /// Any other editor; `show` updates it. With no label it takes the whole width.
    void addRow(const QString& label, QWidget* editor, std::function<void(const Level&)> show);

    /// The rows that `addRows` adds are shown, and their bindings read, only while `applies`.
    void addWhen(const std::function<bool(const Level&)>& applies, const std::function<void()>& addRows);

    /// Makes the change as one undo step, or shows under the row with that label why it was refused.
    bool commit(const QString& label, const Document::Change& change);

private:
    struct Row {
        QWidget* editor;
        std::function<void(const Level&)> show;
        std::function<bool(const Level&)> applies; ///< Null for always.
    };

    /// Absent to drop the draft.
    void keepDraft(const std::optional<QString>& typed);
    void complain(const QString& label, const QString& reason);

    OpenLevel& open_;
    QFormLayout* layout_;
    QPointer<QLabel> complaint_;
    std::vector<Row> rows_;
    bool attached_ = true;
};

QStringList namesIn(const Level& level, Section section);

/// For saying why something was refused.
QLabel* complaintLabel();

} // namespace navkiln
