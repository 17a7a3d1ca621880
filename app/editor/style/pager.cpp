#include "app/editor/style/pager.h"

#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"

namespace navkiln {

Pager::Pager(int pageSize, const std::function<void()>& onTurned)
    : pageSize_(pageSize), page_(spinBox("page", 1, 1, 1)), total_(quietLabel()) {
    page_->setAccessibleName("Page");
    page_->setPrefix("Page ");
    total_->setIndent(6);
    connect(page_, &QSpinBox::valueChanged, this, onTurned);
    setLayout(rowOf({page_, {total_, 1}}, noSpacing));
    hide();
}

void Pager::setCount(std::size_t count) {
    if (std::exchange(count_, count) == count) {
        return;
    }
    const QSignalBlocker quiet(page_);
    const int pages = std::max(1, static_cast<int>((count + pageSize_ - 1) / pageSize_));
    page_->setMaximum(pages);
    total_->setText(QString("of %1").arg(pages));
    setVisible(pages > 1);
}

void Pager::turnTo(std::size_t index) {
    const QSignalBlocker quiet(page_);
    page_->setValue(static_cast<int>(index / pageSize_) + 1);
}

} // namespace navkiln
