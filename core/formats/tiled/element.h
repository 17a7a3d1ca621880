#pragma once

#include <QString>

#include <string>
#include <vector>

namespace navkiln::tiled {

/// An element of one of Tiled's XML files. It keeps the order of attributes, so that a map that is written back differs
/// only where it was edited. Tile data that was spelt as `<tile>` elements is held as text between commas.
struct Element {
    QString tag;
    std::vector<std::pair<QString, QString>> attributes;
    std::vector<Element> children;
    QString text;
    int line = 0;

    bool has(QStringView name) const;
    /// Empty when there is none.
    QString get(QStringView name) const;
    double number(QStringView name) const { return get(name).toDouble(); }
    void set(const QString& name, const QString& value);
    void setNumber(const QString& name, double value);
    void remove(QStringView name);

    /// The first with that tag, or null.
    const Element* child(QStringView wanted) const;
    /// The same, added at the front if need be.
    Element& ownChild(const QString& wanted);
    Element& add(Element child) { return children.emplace_back(std::move(child)); }
};

/// Throws FileError.
Element parseXml(const std::string& text, const QString& path);
/// Throws FileError, about `path`, for text that XML cannot hold.
std::string xmlText(const Element& root, const QString& path);

} // namespace navkiln::tiled
