#include "core/formats/tiled/element.h"

#include "core/formats/files.h"
#include "core/text/numbers.h"

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace navkiln::tiled {
namespace {

bool holdsTiles(const Element& element) {
    return element.tag == "data" || element.tag == "chunk";
}

Element readElement(QXmlStreamReader& xml, int depth) {
    constexpr int deepest = 64;
    Element element{.tag = xml.name().toString(), .line = static_cast<int>(xml.lineNumber())};
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        element.attributes.emplace_back(attribute.name().toString(), attribute.value().toString());
    }
    if (depth > deepest) {
        xml.raiseError("elements are nested more than 64 deep");
    }
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) {
            element.text += xml.text();
        } else if (xml.isStartElement() && holdsTiles(element) && xml.name() == u"tile") {
            element.text +=
                (xml.attributes().hasAttribute("gid") ? xml.attributes().value("gid").toString() : "0") + ',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            element.add(readElement(xml, depth + 1));
        }
    }
    if (!element.children.empty() ||
        (!element.tag.startsWith("text") && element.tag != "property" && element.text.trimmed().isEmpty())) {
        element.text.clear();
    }
    return element;
}

void writeElement(QXmlStreamWriter& xml, const Element& element, bool spellsTiles) {
    xml.writeStartElement(element.tag);
    for (const auto& [name, value] : element.attributes) {
        xml.writeAttribute(name, value);
    }
    spellsTiles = element.tag == "data" ? !element.has(u"encoding") : spellsTiles;
    for (const QString& id : spellsTiles&& holdsTiles(element) ? element.text.split(',') : QStringList()) {
        if (!id.trimmed().isEmpty()) {
            xml.writeEmptyElement("tile");
            xml.writeAttribute("gid", id.trimmed());
        }
    }
    if (!element.text.isEmpty() && !(spellsTiles && holdsTiles(element))) {
        xml.writeCharacters(element.text);
    }
    for (const Element& child : element.children) {
        writeElement(xml, child, spellsTiles);
    }
    xml.writeEndElement();
}

bool hasControlCharacter(const Element& element) {
    const auto isForbidden = [](QChar letter) {
        return letter < ' ' && letter != '\n' && letter != '\t' && letter != '\r';
    };
    return std::ranges::any_of(element.text, isForbidden) ||
           std::ranges::any_of(element.children, hasControlCharacter) ||
           std::ranges::any_of(element.attributes, [&](const auto& attribute) {
               return std::ranges::any_of(attribute.second, isForbidden);
           });
}

} // namespace

bool Element::has(QStringView name) const {
    return std::ranges::any_of(attributes, [&](const auto& attribute) { return attribute.first == name; });
}

QString Element::get(QStringView name) const {
    const auto found = std::ranges::find_if(attributes, [&](const auto& attribute) { return attribute.first == name; });
    return found == attributes.end() ? QString() : found->second;
}

void Element::set(const QString& name, const QString& value) {
    const auto found = std::ranges::find_if(attributes, [&](const auto& attribute) { return attribute.first == name; });
    (found == attributes.end() ? attributes.emplace_back() : *found) = {name, value};
}

void Element::setNumber(const QString& name, double value) {
    set(name, QString::fromStdString(roundedText(value, 4)));
}

void Element::remove(QStringView name) {
    std::erase_if(attributes, [&](const auto& attribute) { return attribute.first == name; });
}

const Element* Element::child(QStringView wanted) const {
    const auto found = std::ranges::find_if(children, [&](const Element& each) { return each.tag == wanted; });
    return found == children.end() ? nullptr : &*found;
}

Element& Element::ownChild(const QString& wanted) {
    const auto found = std::ranges::find(children, wanted, &Element::tag);
    return found != children.end() ? *found : *children.insert(children.begin(), {wanted});
}

Element parseXml(const std::string& text, const QString& path) {
    QXmlStreamReader xml(QByteArray::fromStdString(text));
    Element root = xml.readNextStartElement() ? readElement(xml, 0) : Element();
    if (xml.hasError()) {
        throw FileError(path, static_cast<int>(xml.lineNumber()),
                        "this is not whole XML: " + xml.errorString().toStdString());
    }
    return root;
}

std::string xmlText(const Element& root, const QString& path) {
    if (hasControlCharacter(root)) {
        throw FileError(path, 0, "a name or a property has a control character, which XML cannot hold");
    }
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    writeElement(xml, root, false);
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace navkiln::tiled
