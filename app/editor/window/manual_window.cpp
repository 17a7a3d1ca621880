#include "app/editor/window/manual_window.h"

#include "app/editor/style/layouts.h"
#include "core/formats/files.h"

#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace navkiln {
namespace {

constexpr int widestPicture = 720;
constexpr int textRole = Qt::UserRole + 1;

/// As a link spells a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void padTables(const QTextDocument& page, const QColor& rules) {
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(rules);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(6);
            table->setFormat(format);
        }
    }
}

/// Qt runs one listing into the next, and only their languages tell them apart.
void separateBlocks(const QTextDocument& page, const QColor& behindCode) {
    const auto languageOf = [](const QTextBlock& block) {
        return block.blockFormat().property(QTextFormat::BlockCodeLanguage);
    };
    for (QTextBlock block = page.begin().next(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(behindCode);
            format.setNonBreakableLines(false);
        }
        if (format.headingLevel() > 0) {
            format.setTopMargin(20);
        } else if (languageOf(block) != languageOf(block.previous())) {
            format.setTopMargin(10);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

class PageView : public QTextBrowser {
public:
    PageView() {
        setOpenLinks(false);
        document()->setDocumentMargin(16);
    }

    void showPage(const QUrl& page) {
        setSource(page.adjusted(QUrl::RemoveFragment));
        QTextCursor oneLayout(document());
        oneLayout.beginEditBlock();
        padTables(*document(), palette().color(QPalette::Disabled, QPalette::Text));
        separateBlocks(*document(), palette().color(QPalette::Button));
        oneLayout.endEditBlock();
        verticalScrollBar()->setValue(0);
        // Qt gives Markdown headings no anchors.
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.fragment()) {
                moveCursor(QTextCursor::End);
                setTextCursor(QTextCursor(block));
            }
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QVariant bytes = QTextBrowser::loadResource(type, name);
        const QImage picture = type == QTextDocument::ImageResource ? QImage::fromData(bytes.toByteArray()) : QImage();
        return picture.width() > widestPicture ? picture.scaledToWidth(widestPicture, Qt::SmoothTransformation) : bytes;
    }
};

class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget& parent) : QWidget(&parent, Qt::Window) {
        setObjectName("manual");
        setWindowTitle("Navkiln manual");
        setAttribute(Qt::WA_DeleteOnClose);
        listPages();
        pages_->setFixedWidth(260);
        pages_->setWordWrap(true);
        pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        search_->setPlaceholderText("Search; Enter finds the next");
        search_->setFixedWidth(260);
        setLayout(rowOf({columnOf({search_, pages_}, {QMargins(), 4}), {page_, 1}}));
        resize(1080, 700);

        connect(pages_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item != nullptr) {
                page_->showPage(item->data(Qt::UserRole).toUrl());
                page_->find(search_->text());
            }
        });
        connect(page_, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { follow(page_->source().resolved(link)); });
        connect(search_, &QLineEdit::textChanged, this, &ManualWindow::narrow);
        connect(search_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
        pages_->setCurrentRow(0);
    }

private:
    /// Returns its text.
    QString addPage(const QString& title, const QString& name) {
        QString text = QString::fromStdString(readFile(":/docs/" + name));
        auto* item = new QListWidgetItem(title, pages_);
        item->setData(Qt::UserRole, QUrl("qrc:/docs/" + name));
        item->setData(textRole, text);
        return text;
    }

    /// In the index's order, under its headings.
    void listPages() {
        static const QRegularExpression row(R"(^## (.+)$|^\| \[([^\]]+)\]\(([^)]+)\))",
                                            QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : row.globalMatch(addPage("Contents", "README.md"))) {
            if (match.hasCaptured(1)) {
                auto* heading = new QListWidgetItem(match.captured(1), pages_);
                QFont bold = font();
                bold.setBold(true);
                heading->setFont(bold);
                heading->setFlags(Qt::NoItemFlags);
            } else {
                addPage("    " + match.captured(2), match.captured(3));
            }
        }
    }

    /// A link to anything but a page, such as a sample's file, leads nowhere here.
    void follow(const QUrl& link) {
        for (int row = 0; row < pages_->count(); ++row) {
            if (pages_->item(row)->data(Qt::UserRole) == link.adjusted(QUrl::RemoveFragment)) {
                pages_->setCurrentRow(row);
                page_->showPage(link);
            }
        }
    }

    void narrow(const QString& words) {
        for (int row = 0; row < pages_->count(); ++row) {
            pages_->setRowHidden(row,
                                 !pages_->item(row)->data(textRole).toString().contains(words, Qt::CaseInsensitive));
        }
    }

    void findNext() {
        if (page_->find(search_->text())) {
            return;
        }
        for (int step = 1; step <= pages_->count(); ++step) {
            if (const int row = (pages_->currentRow() + step) % pages_->count();
                !pages_->isRowHidden(row) && pages_->item(row)->data(textRole).isValid()) {
                pages_->setCurrentRow(-1);
                pages_->setCurrentRow(row);
                return;
            }
        }
    }

    QLineEdit* search_ = new QLineEdit;
    QListWidget* pages_ = new QListWidget;
    PageView* page_ = new PageView;
};

} // namespace

void showManual(QWidget& parent) {
    auto* window = parent.findChild<QWidget*>("manual", Qt::FindDirectChildrenOnly);
    if (window == nullptr) {
        window = new ManualWindow(parent);
    }
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace navkiln
