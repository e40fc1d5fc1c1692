#pragma once

#include <QDialog>
#include <QLineEdit>

#include <functional>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class BowlerNameDialog;
}

/// Asks for a name and puts it to use. If that throws, the dialog stays open and says why.
class BowlerNameDialog : public QDialog
{
    Q_OBJECT

public:
    using Use = std::function<void(const QString &name)>;

    BowlerNameDialog(const QString &title, const QString &prompt, Use use, QWidget *parent);
    ~BowlerNameDialog() override;

    [[nodiscard]] QLineEdit &nameField();
    void accept() override;

private:
    std::unique_ptr<Ui::BowlerNameDialog> m_ui;
    Use m_use;
};

} // namespace gamenight::bowling
