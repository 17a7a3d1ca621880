#include "app/editor/window/manual_window.h"

#include "app/editor/style/layouts.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace navkiln {
namespace {

constexpr int widestPicture = 720;
constexpr int textRole = Qt::UserRole + 1;

/// As a link spells a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class PageView : public QTextBrowser {
public:
    PageView() {
        setOpenLinks(false);
        document()->setDocumentMargin(16);
    }

    void showPage(const QUrl& page) {
        setSource(page.adjusted(QUrl::RemoveFragment));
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
        for (const QFileInfo& info : QDir(":/docs").entryInfoList({"*.md"})) {
            if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly)) {
                const QString text = QString::fromUtf8(file.readAll());
                auto* item = new QListWidgetItem(text.section('\n', 0, 0).mid(2).remove('`'), pages_);
                item->setData(Qt::UserRole, QUrl("qrc" + info.filePath()));
                item->setData(textRole, text);
            }
        }
        pages_->sortItems();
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
        follow(QUrl("qrc:/docs/editor.md"));
    }

private:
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
            if (const int row = (pages_->currentRow() + step) % pages_->count(); !pages_->isRowHidden(row)) {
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
