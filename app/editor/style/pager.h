#pragma once

#include <QLabel>
#include <QSpinBox>

#include <functional>

namespace navkiln {

/// Chooses which page of a long list gets widgets. It is hidden while one page holds the whole list.
class Pager : public QWidget {
public:
    Pager(int pageSize, const std::function<void()>& onTurned);

    /// Neither calls `onTurned`.
    void setCount(std::size_t count);
    void turnTo(std::size_t index);

    /// The index of the page's first item, and how many it has.
    std::size_t first() const { return (page_->value() - 1) * pageSize_; }
    std::size_t shown() const { return std::min(pageSize_, count_ - first()); }

private:
    std::size_t pageSize_;
    std::size_t count_ = 0;
    QSpinBox* page_;
    QLabel* total_;
};

} // namespace navkiln
