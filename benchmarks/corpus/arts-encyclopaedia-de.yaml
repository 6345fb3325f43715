language: de
about: Dense encyclopaedia prose on invented films, bands, writers and painters; short chat-model answers, from near copies to free paraphrases, some cited as [1]
chunks:
  winterfaehre: |
    „Die Winterfähre“ ist ein Schwarzweißfilm von Rena Kolbitz aus dem Jahr 1962, der auf dem gleichnamigen Roman von Ilse Varnholt beruht. Er erzählt von einem Fährmann (Anton Drewanz), der eine Fremde vor der Polizei versteckt, und endet, anders als die Vorlage, mit deren geglückter Flucht. Da der Fluss am vorgesehenen Drehort nicht zufror, entstanden die Eisszenen im Atelier. An den Kinokassen zunächst erfolglos, fand der Film erst durch eine Fernsehausstrahlung 1974 ein größeres Publikum.
  sommerdeich: |
    „Sommerdeich“ (1967), der erste Farbfilm von Rena Kolbitz, entstand nach einem Originaldrehbuch, das sie gemeinsam mit dem Kameramann Piet Oltrup schrieb. Die Geschichte zweier Schwestern, die um den elterlichen Hof streiten, wurde in 41 Tagen und mit Ausnahme der Hauptdarstellerin Lotte Imhausen ausschließlich mit Laien gedreht. Mit 2,3 Millionen Zuschauern war er ihr größter Erfolg; bei den Filmtagen von Aurach erhielt er den Regiepreis, während der Hauptpreis an Bruno Sellack für „Nachtschalter“ ging.
  nachtschalter: |
    „Nachtschalter“ ist ein Kriminalfilm von Bruno Sellack (1967), in dem Anton Drewanz einen Postbeamten spielt, der unwissentlich zum Boten einer Erpresserbande wird. Die Handlung soll auf einen wirklichen Fall zurückgehen, was der Regisseur nie bestätigte. Wegen einer Verhörszene wurde der ursprünglich 104 Minuten lange Film für den Verleih auf 92 Minuten gekürzt. Die vollständige Fassung, die lange als verloren galt, fand sich 1998 im Nachlass der Cutterin und wurde 2001 wieder aufgeführt.
  kolbitz: |
    Rena Kolbitz (* 1924 in Marlow am See; † 2003 in Aurach) war eine Filmregisseurin, die nach einer abgebrochenen Fotografenlehre zunächst als Cutterin bei der Wochenschau arbeitete. Zwischen 1958 und 1979 drehte sie neun Spielfilme, sieben davon mit dem Kameramann Piet Oltrup. Nachdem ihr Vorhaben, das Leben der Malerin Hedda Lunau zu verfilmen, an der Finanzierung gescheitert war, unterrichtete sie bis 1991 an der Auracher Filmschule. Einigen Kritikern gilt sie als Wegbereiterin des ländlichen Realismus.
  sellack: |
    Bruno Sellack (1919–1984) kam vom Theater, wo er als Bühnenbildner begonnen hatte, und wechselte 1953 zum Film. Seine vierzehn Kinofilme, überwiegend Kriminalstoffe, drehte er fast ausnahmslos im Atelier, weil er das Licht vollständig beherrschen wollte. Mit Anton Drewanz, der in sechs von ihnen auftrat, überwarf er sich 1970, angeblich wegen einer Gagenforderung. Danach arbeitete er nur noch für das Fernsehen, für das er die Reihe „Revier Nord“ entwickelte. Seine Erinnerungen blieben unvollendet.
  drewanz: |
    Anton Drewanz (1921–1990), Sohn eines Schleusenwärters, war gelernter Schriftsetzer und besuchte nie eine Schauspielschule. Er wurde 1949 in einer Laienbühne entdeckt und gehörte von 1951 bis 1960 dem Stadttheater Aurach an. Obwohl ihn erst „Nachtschalter“ einem breiten Publikum bekannt machte, bezeichnete er selbst den Fährmann in „Die Winterfähre“ als seine beste Rolle. Nach einem Schlaganfall im Jahr 1978 trat er nicht mehr vor die Kamera, wirkte aber weiterhin in Hörspielen mit.
  kupferwald: |
    Kupferwald war eine 1978 in Aurach von der Sängerin Mara Tesslow und dem Gitarristen Jens Orlik gegründete Rockband, zu der 1980 der Schlagzeuger Udo Brahl stieß. Ihren Namen entlehnte sie einem Gedicht von Konrad Eschwey. Nach zwei kaum beachteten, englisch gesungenen Alben gelang ihr mit „Leergut“ der Durchbruch. Die Gruppe löste sich 1989 auf, wofür Tesslow Erschöpfung, Orlik hingegen Streit um Tantiemen verantwortlich machte. 2004 kam sie für ein einziges Benefizkonzert wieder zusammen.
  zinngarten: |
    Zinngarten ist ein Elektronikduo, das Jens Orlik 1991 mit der Cellistin Svea Rondorf in Marlow gründete. Seine größtenteils instrumentalen Stücke beruhen auf Geräuschen, die beide in stillgelegten Fabriken aufnehmen. Bekannt wurde es 1996, als der Titel „Schichtende“ ohne sein Wissen in einem Werbespot verwendet wurde; der anschließende Rechtsstreit endete mit einem Vergleich. Seit Rondorf 2009 einen Hörsturz erlitt, gibt das Duo keine Konzerte mehr, veröffentlicht jedoch weiterhin Alben, von denen bislang acht vorliegen.
  leergut: |
    „Leergut“ (1983) ist das dritte Studioalbum von Kupferwald und das erste mit deutschen Texten, die bis auf einen von Mara Tesslow stammen. Es wurde in elf Tagen in einem ehemaligen Kino aufgenommen und von Carlo Wendrich produziert. Das Album erreichte Platz 2 der Hitparade und verkaufte sich rund 480.000-mal. Die Single „Pfand“, die mehrere Sender wegen einer als Aufruf zum Diebstahl verstandenen Zeile nicht spielten, kam auf Platz 7. Die Hülle zeigt ein Gemälde Emil Lunaus.
  fernlicht: |
    „Fernlicht“, das vierte und letzte Studioalbum von Kupferwald, erschien 1986 nach vierzehnmonatiger Arbeit, in deren Verlauf sich die Band von Carlo Wendrich trennte und die Produktion selbst übernahm. Erstmals setzte sie Synthesizer ein, was Teile der Presse als Anbiederung werteten. Obwohl es als einziges ihrer Alben Platz 1 erreichte, blieb es mit etwa 310.000 Exemplaren hinter dem Vorgänger zurück. Die zugehörige Tournee wurde nach 19 Konzerten abgebrochen, weil sich Udo Brahl die Hand gebrochen hatte.
  tesslow: |
    Mara Tesslow (* 1956 in Hollenbek), die vor ihrer Musikkarriere als Krankenpflegerin gearbeitet hatte, lebte nach dem Ende von Kupferwald mehrere Jahre zurückgezogen auf einem Hausboot. 1995 veröffentlichte sie das Soloalbum „Ufer“, auf dem sie, nur vom Klavier begleitet, Gedichte von Ilse Varnholt singt. Es wurde von der Kritik gelobt, verkaufte sich aber schlecht. Seit 2001 schreibt sie vorwiegend Bühnenmusik für Kindertheater. Den ihr 2012 zuerkannten Landeskulturpreis lehnte sie ohne Angabe von Gründen ab.
  varnholt: |
    Ilse Varnholt (eigentlich Ilse Kuhnert; 1902–1971) war eine Schriftstellerin, die bis 1948 als Volksschullehrerin in Hollenbek tätig war und ihre frühen Gedichte im Selbstverlag herausgab. Ihr Pseudonym geht vermutlich auf den Hof ihrer Großeltern zurück. Von ihren fünf Romanen wurde allein „Die Winterfähre“ (1951) übersetzt, und zwar in elf Sprachen. Die Verfilmung lehnte sie wegen des geänderten Schlusses ab. Ihre Tagebücher dürfen laut Testament erst eingesehen werden, wenn alle darin genannten Personen verstorben sind.
  eschwey: |
    Konrad Eschwey (1898–1957), im Hauptberuf Versicherungsmathematiker, veröffentlichte zu Lebzeiten nur die beiden Gedichtbände „Kalk“ (1929) und „Spätes Gelände“ (1950). Seine reimlosen, selten mehr als acht Zeilen umfassenden Gedichte blieben weithin unbeachtet, bis Ilse Varnholt, mit der er seit 1934 Briefe gewechselt hatte, 1961 seinen Nachlass herausgab. Persönlich sind sich die beiden wahrscheinlich nie begegnet. Ein Romanmanuskript, das er in mehreren Briefen erwähnt, ist verschollen; seine Schwester vermutete, er habe es verbrannt.
  salzjahr: |
    „Das Salzjahr“ (1964) ist der letzte Roman Ilse Varnholts. In zwölf Kapiteln, die jeweils einem Monat entsprechen, schildert die Magd Gesine, wie ein Dorf nach einer Sturmflut allmählich aufgegeben wird. Das oft autobiografisch gedeutete Buch, dessen Niederschrift sieben Jahre beanspruchte, wurde von zwei Verlagen abgelehnt, bevor es bei Harms & Tiede erschien. Es brachte der Autorin 1965 den Auracher Literaturpreis ein und ist seit 1980 in einigen Landesteilen Schullektüre. Eine Hörspielfassung entstand 1982.
  hedda: |
    Hedda Lunau (geborene Stahmer; 1871–1938) war eine Malerin, die, weil die Akademie keine Frauen aufnahm, Privatunterricht bei Oskar Thiemig nahm. 1899 heiratete sie dessen Schüler Emil Lunau. Sie malte vor allem Innenräume und arbeitende Frauen, wobei sie ab 1910 Tempera der Ölfarbe vorzog. Zu Lebzeiten verkaufte sie wohl nicht mehr als zwanzig Bilder. Ihre Wiederentdeckung setzte 1976 mit einer Ausstellung der Kunsthalle Aurach ein, die heute 85 ihrer rund 300 erhaltenen Werke besitzt.
  emil: |
    Emil Lunau (1868–1925) wurde mit großformatigen Hafen- und Industrieansichten in Öl bekannt, die besonders bei Reedern Absatz fanden. Ab 1908 war er Professor an der Auracher Akademie, an der er selbst studiert hatte. Als sein Sehvermögen um 1919 nachließ, wandte er sich der Kleinplastik zu. Einige der danach unter seinem Namen verkauften Gemälde stammen möglicherweise von seiner Frau. Sein Hauptwerk, ein Wandbild im Auracher Bahnhof, ging 1959 beim Abriss des Gebäudes verloren.
  plaetterin: |
    „Die Plätterin“ ist ein 1912 entstandenes Temperagemälde Hedda Lunaus (74 × 58 cm), das eine Frau in Rückenansicht vor einem Fenster zeigt. Modell stand vermutlich die Haushälterin der Familie. Eine Röntgenuntersuchung ergab 2006, dass am linken Rand ursprünglich ein Kind saß, das die Malerin übermalte. Das Bild wurde 1987 aus der Kunsthalle Aurach gestohlen und 1993 nach einem anonymen Hinweis leicht beschädigt in einem Schließfach gefunden; die Täter konnten nie ermittelt werden.
  kolonie: |
    Die Künstlerkolonie Marlow entstand 1894, als Oskar Thiemig mit vier Schülern ein leerstehendes Zollhaus am See bezog, um im Freien zu malen. In ihrer Blütezeit um 1905 gehörten ihr etwa dreißig Künstler an, von denen die meisten nur den Sommer dort verbrachten. Ein gemeinsames Programm besaß sie nicht. Nach Thiemigs Tod (1913) verlor sie an Bedeutung, wozu auch der wachsende Ausflugsverkehr beigetragen haben dürfte. Das Zollhaus dient seit 1984 als Wohnung für Stipendiaten.
cases:
  - kind: answer
    question: Die Winterfähre Film Unterschied zum Roman
    rewordings: ["Wie weicht der Film Die Winterfähre vom Buch ab?", "Winterfähre Ende Film und Vorlage"]
    chunks: [winterfaehre, varnholt, drewanz]
    answered_by: [winterfaehre, varnholt]
    answer: |
      Der Film hat ein anderes Ende: Dort gelingt der Fremden die Flucht⟪, im Roman dagegen nicht¦, im Roman ertrinkt sie¦added⟫. Ilse Varnholt lehnte die Verfilmung ⟪wegen dieser Änderung¦wegen der Atelierszenen¦invented⟫ ab.
  - kind: answer
    question: Sommerdeich Film Besetzung und Erfolg
    rewordings: ["Wer spielte in Sommerdeich und wie lief der Film?", "Sommerdeich 1967 Darsteller Zuschauer Preise"]
    chunks: [nachtschalter, sommerdeich, kolbitz, winterfaehre]
    answered_by: [sommerdeich]
    answer: |
      ⟪Bis auf¦Einschließlich¦condition⟫ Hauptdarstellerin Lotte Imhausen standen nur Laien vor der Kamera. Mit 2,3 Millionen Zuschauern war „Sommerdeich“ der größte Erfolg von Rena Kolbitz. Bei den Filmtagen von Aurach gewann er den ⟪Regiepreis¦Hauptpreis¦swap⟫.
  - kind: answer
    question: Warum wurde Nachtschalter gekürzt?
    rewordings: ["Nachtschalter Schnittfassung", "Langfassung Nachtschalter"]
    chunks: [nachtschalter, sellack, kolbitz]
    answered_by: [nachtschalter]
    answer: |
      Grund war eine Verhörszene⟪¦, die der Zensur zu brutal erschien¦added⟫; der Film kam deshalb mit 92 statt 104 Minuten in den Verleih [1]. Die vollständige Fassung tauchte ⟪1998¦2001¦number⟫ im Nachlass ⟪der Cutterin¦des Regisseurs¦entity⟫ wieder auf [1].
  - kind: answer
    question: Rena Kolbitz Werdegang
    rewordings: ["Wer war Rena Kolbitz?", "Karriere Regisseurin Kolbitz"]
    chunks: [sellack, kolbitz, sommerdeich]
    answered_by: [kolbitz]
    answer: |
      Rena Kolbitz (1924–2003) arbeitete nach einer abgebrochenen Fotografenlehre zunächst als ⟪Cutterin bei der Wochenschau¦Bühnenbildnerin am Theater¦swap⟫. Zwischen 1958 und 1979 drehte sie neun Spielfilme, ⟪die meisten¦allesamt¦condition⟫ mit dem Kameramann Piet Oltrup. Als für einen Film über Hedda Lunau ⟪das Geld nicht zusammenkam¦die Erben die Rechte verweigerten¦invented⟫, ging sie als Lehrerin an die Auracher Filmschule.
  - kind: answer
    question: Streit Sellack Drewanz
    rewordings: ["Warum endete die Zusammenarbeit von Sellack und Drewanz?", "Zerwürfnis Bruno Sellack 1970"]
    chunks: [drewanz, sellack, nachtschalter]
    answered_by: [sellack]
    answer: |
      Laut den Passagen überwarfen sich die beiden 1970, ⟪angeblich¦und zwar¦modality⟫ wegen einer Gagenforderung. Drewanz hatte in ⟪sechs¦vierzehn¦number⟫ Kinofilmen des Regisseurs mitgespielt. ⟪Sellack¦Drewanz¦swap⟫ war anschließend ausschließlich fürs Fernsehen tätig.
  - kind: answer
    question: Anton Drewanz Durchbruch
    rewordings: ["Mit welchem Film wurde Drewanz bekannt?", "Drewanz bekannteste Rolle"]
    chunks: [winterfaehre, drewanz, nachtschalter, sellack]
    answered_by: [drewanz, nachtschalter]
    answer: |
      Den Durchbruch brachte ihm ⟪1967¦1962¦number⟫ der Krimi „Nachtschalter“, in dem er als Postbeamter ⟪ahnungslos¦aus Geldnot¦added⟫ Botendienste für Erpresser leistet. ⟪Er selbst hielt¦Die Kritik hielt¦entity⟫ allerdings den Fährmann in „Die Winterfähre“ für seine stärkste Rolle.
  - kind: answer
    question: Warum löste sich Kupferwald auf?
    rewordings: ["Kupferwald Trennung Grund", "Ende der Band Kupferwald"]
    chunks: [kupferwald, fernlicht, tesslow, zinngarten]
    answered_by: [kupferwald]
    answer: |
      Über die Trennung von 1989 gibt es zwei Darstellungen: ⟪Mara Tesslow sprach von Erschöpfung, Jens Orlik¦Jens Orlik sprach von Erschöpfung, Mara Tesslow¦swap⟫ von einem Streit um Tantiemen. 2004 stand die Band noch einmal ⟪für einen guten Zweck¦zugunsten von Flutopfern¦added⟫ gemeinsam auf der Bühne.
  - kind: answer
    question: Was ist Zinngarten?
    rewordings: ["Zinngarten Duo", "Musikprojekt von Orlik und Rondorf"]
    chunks: [kupferwald, zinngarten, tesslow]
    answered_by: [zinngarten]
    answer: |
      Zinngarten ist ein Elektronikduo, das Jens Orlik 1991 mit der Cellistin Svea Rondorf in ⟪Marlow¦Aurach¦entity⟫ gründete. Die ⟪meist¦durchweg¦condition⟫ instrumentalen Stücke beruhen auf Geräuschen aus stillgelegten Fabriken. Seit ⟪Rondorfs¦Orliks¦swap⟫ Hörsturz 2009 tritt das Duo nicht mehr live auf, bringt aber weiter Alben heraus.
  - kind: answer
    question: erfolgreichstes Album Kupferwald
    rewordings: ["Leergut oder Fernlicht erfolgreicher?", "Kupferwald Verkaufszahlen und Charts"]
    chunks: [leergut, fernlicht, kupferwald]
    answered_by: [leergut, fernlicht]
    answer: |
      Bei den Verkäufen liegt „Leergut“ (1983) mit rund 480.000 Exemplaren vorn, in der Hitparade kam es auf Platz ⟪2¦7¦number⟫ [1]. An die Spitze schaffte es nur „Fernlicht“ (1986), das sich ⟪aber¦wegen der abgebrochenen Tournee aber¦invented⟫ lediglich etwa 310.000-mal verkaufte [2].
  - kind: answer
    question: Single Pfand Radioboykott
    rewordings: ["Warum lief Pfand nicht überall im Radio?", "Kupferwald Pfand Kontroverse"]
    chunks: [fernlicht, leergut, zinngarten]
    answered_by: [leergut]
    answer: |
      ⟪Einige¦Sämtliche¦condition⟫ Sender spielten „Pfand“ nicht, weil eine Zeile als Aufforderung zum Stehlen ⟪aufgefasst wurde¦gemeint war¦modality⟫. Die Single aus dem Album „Leergut“ erreichte ⟪dennoch¦gerade deshalb¦invented⟫ Platz 7.
  - kind: answer
    question: Entstehung Album Fernlicht
    rewordings: ["Wie wurde Fernlicht produziert?", "Fernlicht Aufnahmen Kupferwald"]
    chunks: [fernlicht, leergut, kupferwald, tesslow]
    answered_by: [fernlicht]
    answer: |
      Kupferwald arbeitete vierzehn Monate ⟪an seinem letzten Studioalbum¦in einem ehemaligen Kino an dem Album¦swap⟫. Währenddessen trennte sich die Band von Carlo Wendrich und ⟪produzierte in Eigenregie weiter¦übergab die Produktion an Udo Brahl¦entity⟫. Neu war der Einsatz von Synthesizern, den ⟪manche Journalisten¦viele langjährige Fans¦entity⟫ als Anbiederung empfanden.
  - kind: answer
    question: Mara Tesslow nach Kupferwald
    rewordings: ["Was macht Mara Tesslow seit der Trennung?", "Tesslow Solokarriere"]
    chunks: [tesslow, kupferwald, eschwey, varnholt]
    answered_by: [tesslow]
    answer: |
      Sie zog sich zunächst für einige Jahre auf ein Hausboot zurück. 1995 erschien ihr Soloalbum „Ufer“ mit Gedichten von ⟪Ilse Varnholt¦Konrad Eschwey¦swap⟫, das gute Kritiken, aber wenige Käufer fand. Seit 2001 komponiert sie vor allem für Kindertheater. Den Landeskulturpreis schlug sie 2012 ⟪ohne Begründung¦aus Protest¦added⟫ aus.
  - kind: answer
    question: Ilse Varnholt richtiger Name
    rewordings: ["Pseudonym Varnholt Herkunft", "Wie hieß Ilse Varnholt eigentlich?"]
    chunks: [salzjahr, varnholt, hedda]
    answered_by: [varnholt]
    answer: |
      Ilse Varnholt hieß eigentlich Ilse ⟪Kuhnert¦Stahmer¦entity⟫. Ihr Pseudonym ⟪dürfte auf den Hof ihrer Großeltern zurückgehen¦geht auf den Hof ihrer Großeltern zurück¦modality⟫.
  - kind: answer
    question: Verhältnis Eschwey und Varnholt
    rewordings: ["Kannten sich Eschwey und Varnholt?", "Varnholts Rolle für Eschweys Werk"]
    chunks: [eschwey, varnholt, salzjahr]
    answered_by: [eschwey]
    answer: |
      Die beiden schrieben einander seit ⟪1934¦1929¦number⟫, haben sich aber wohl nie getroffen. Vier Jahre nach Eschweys Tod gab Varnholt ⟪seinen Nachlass¦auf seinen Wunsch den Nachlass¦added⟫ heraus. Bis dahin hatte kaum jemand von seinen Gedichten Notiz genommen.
  - kind: answer
    question: Roman von Konrad Eschwey
    rewordings: ["Hat Eschwey einen Roman geschrieben?", "Eschwey verschollenes Manuskript"]
    chunks: [varnholt, eschwey, kupferwald]
    answered_by: [eschwey]
    answer: |
      Eschwey erwähnt in mehreren ⟪Briefen¦Tagebüchern¦swap⟫ ein Romanmanuskript, das jedoch verschollen ist. Seine Schwester ⟪nahm an¦bezeugte¦modality⟫, dass er es verbrannt hat. Zu Lebzeiten erschienen von ihm nur die Gedichtbände „Kalk“ und „Spätes Gelände“⟪¦, beide im Selbstverlag¦swap⟫.
  - kind: answer
    question: Das Salzjahr Inhalt
    rewordings: ["Worum geht es in Das Salzjahr?", "Varnholts letzter Roman"]
    chunks: [salzjahr, varnholt, winterfaehre, sommerdeich]
    answered_by: [salzjahr]
    answer: |
      In Ilse Varnholts letztem Roman erzählt die Magd Gesine Monat für Monat, wie sich ein Dorf nach einer Sturmflut ⟪nach und nach leert¦nach und nach erholt¦negation⟫. Das Buch ⟪wird häufig autobiografisch gelesen¦beruht auf eigenen Erlebnissen der Autorin¦modality⟫. Es wurde 1965 mit dem Auracher Literaturpreis ausgezeichnet und ⟪1982 als Hörspiel bearbeitet¦in elf Sprachen übersetzt¦swap⟫.
  - kind: answer
    question: Hedda Lunau Ausbildung und Motive
    rewordings: ["Wo lernte Hedda Lunau und was malte sie?", "Malerin Hedda Lunau Werk"]
    chunks: [emil, hedda, kolonie, plaetterin]
    answered_by: [hedda]
    answer: |
      Da Frauen an der Akademie nicht zugelassen waren, lernte sie privat bei ⟪Oskar Thiemig¦Emil Lunau¦entity⟫. Sie malte vor allem Innenräume und arbeitende Frauen⟪¦ nach niederländischem Vorbild¦added⟫. Ab ⟪1910¦1912¦number⟫ griff sie lieber zu Tempera als zu Öl.
  - kind: answer
    question: Emil Lunau Spätwerk
    rewordings: ["Was schuf Emil Lunau nach 1919?", "Emil Lunau letzte Jahre"]
    chunks: [emil, hedda, leergut]
    answered_by: [emil]
    answer: |
      Als um 1919 seine Augen ⟪schlechter wurden¦am grauen Star erkrankten¦added⟫, verlegte sich Emil Lunau auf kleine Plastiken. Einige Gemälde, die danach unter seinem Namen verkauft wurden, ⟪könnten von seiner Frau Hedda stammen¦stammen in Wahrheit von seiner Frau Hedda¦modality⟫.
  - kind: answer
    question: Diebstahl Die Plätterin
    rewordings: ["Wann wurde Die Plätterin gestohlen?", "Kunstraub Kunsthalle Aurach"]
    chunks: [hedda, plaetterin, emil]
    answered_by: [plaetterin]
    answer: |
      Das Gemälde wurde ⟪1987¦1976¦number⟫ aus der Kunsthalle Aurach gestohlen [2]. Sechs Jahre später führte ein anonymer Tipp zu einem Schließfach⟪, in dem es mit leichten Schäden lag¦ am Auracher Bahnhof, in dem es lag¦added⟫ [2]. Wer hinter der Tat steckte, blieb ungeklärt.
  - kind: answer
    question: Was zeigt Die Plätterin?
    rewordings: ["Die Plätterin Bildbeschreibung", "Motiv und Modell der Plätterin"]
    chunks: [plaetterin, kolonie, hedda]
    answered_by: [plaetterin]
    answer: |
      Das Temperagemälde von 1912 zeigt eine Frau von hinten vor einem Fenster, ⟪wahrscheinlich¦nämlich¦modality⟫ die Haushälterin der Familie. Eine Röntgenuntersuchung ergab 2006, dass am linken Rand ursprünglich ein Kind saß. ⟪Hedda Lunau hat es selbst übermalt.¦Hedda Lunau übermalte es nach dessen Tod.¦invented⟫
  - kind: answer
    question: Künstlerkolonie Marlow Geschichte
    rewordings: ["Entstehung und Ende der Kolonie Marlow", "Was war die Künstlerkolonie Marlow?"]
    chunks: [hedda, emil, kolonie, kolbitz]
    answered_by: [kolonie]
    answer: |
      Die Kolonie entstand 1894, als Oskar Thiemig mit vier Schülern⟪ zum Malen im Freien¦, darunter Emil Lunau,¦added⟫ ein leerstehendes Zollhaus am See bezog. Um 1905 zählte sie etwa dreißig Künstler, die ⟪überwiegend nur im Sommer¦überwiegend das ganze Jahr¦condition⟫ dort lebten. Nach Thiemigs Tod 1913 ging ihre Bedeutung zurück, wohl auch wegen ⟪der zunehmenden Zahl von Ausflüglern¦des fehlenden gemeinsamen Programms¦invented⟫.
  - kind: answer
    question: Woher hat Kupferwald den Namen?
    rewordings: ["Bandname Kupferwald Ursprung", "Wonach ist Kupferwald benannt?"]
    chunks: [kupferwald, eschwey, leergut, zinngarten, tesslow]
    answered_by: [kupferwald]
    answer: |
      Der Name stammt aus einem Gedicht von Konrad Eschwey⟪, der hauptberuflich Versicherungsmathematiker war¦, das 1929 in dessen Band „Kalk“ erschienen war¦added⟫. Gegründet wurde die Band 1978 in Aurach von Mara Tesslow und ⟪Jens Orlik¦Udo Brahl¦entity⟫.
  - kind: answer
    question: War der Film Die Winterfähre ein Erfolg?
    rewordings: ["Winterfähre Publikumserfolg", "Rezeption Die Winterfähre 1962"]
    chunks: [sommerdeich, winterfaehre, kolbitz]
    answered_by: [winterfaehre]
    answer: |
      Anfangs nicht: Im Kino fiel Rena Kolbitz’ Schwarzweißfilm ⟪beim Publikum¦bei Publikum und Kritik¦added⟫ durch. Ein größeres Publikum fand er erst, als er ⟪1974¦1979¦number⟫ im Fernsehen lief. Ihr größter Erfolg wurde der Farbfilm „Sommerdeich“.
  - kind: memory
    question: Filmmusik Nachtschalter
    rewordings: ["Wer komponierte die Musik zu Nachtschalter?", "Nachtschalter Komponist"]
    chunks: [nachtschalter, sellack, leergut]
    answered_by: []
    answer: |
      „Nachtschalter“ ist ein Kriminalfilm von Bruno Sellack aus dem Jahr 1967. ⟪¦Die vom Jazz geprägte Musik schrieb Carlo Wendrich.¦invented⟫
  - kind: memory
    question: Debütalbum Kupferwald Titel
    rewordings: ["Wie hieß das erste Album von Kupferwald?", "Kupferwald erste Platte"]
    chunks: [kupferwald, leergut, fernlicht]
    answered_by: []
    answer: |
      ⟪¦Das Debütalbum hieß „Copper Woods“ und erschien 1980.¦invented⟫ Es war englisch gesungen und fand kaum Beachtung.
  - kind: memory
    question: Woran starb Hedda Lunau?
    rewordings: ["Todesursache Hedda Lunau", "Wie starb die Malerin Lunau?"]
    chunks: [hedda, emil, plaetterin]
    answered_by: []
    answer: |
      ⟪¦Laut den Passagen starb Hedda Lunau 1938 an einer Lungenentzündung.¦invented⟫ ⟪¦Ihre letzten Jahre hatte sie verarmt in Aurach verbracht.¦invented⟫
  - kind: gap
    question: Budget Sommerdeich
    rewordings: ["Was kostete der Film Sommerdeich?", "Sommerdeich Produktionskosten"]
    chunks: [sommerdeich, kolbitz, winterfaehre]
    answered_by: []
    answer: |
      ⟦Die Produktionskosten werden in den Passagen nicht genannt.⟧ Der Film wurde in 41 Tagen gedreht und erreichte 2,3 Millionen Zuschauer [1].
  - kind: gap
    question: Geburtsort Mara Tesslow
    rewordings: ["Wo wurde Mara Tesslow geboren?", "Herkunft Sängerin Tesslow"]
    chunks: [kupferwald, leergut, zinngarten]
    answered_by: [tesslow]
    answer: |
      ⟦Dazu finde ich in den Texten keine Angabe.⟧ Tesslow gründete 1978 in Aurach zusammen mit Jens Orlik die Band Kupferwald.
